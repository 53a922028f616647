package dev.simpan.server.worker;

import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.server.config.Environment;
import dev.simpan.server.config.WholeNumber;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.config.spi.Converter;
import org.jspecify.annotations.Nullable;

/** How this node judges. The sandbox and the toolchain read their own, as they do for commands. */
@ConfigMapping(prefix = "simpan")
public interface WorkerConfig {
  Optional<@WithConverter(SlotCount.class) Integer> slots();

  Optional<@WithConverter(PoolSize.class) Integer> poolMib();

  Optional<@WithConverter(CacheSize.class) Integer> cacheMib();

  /** Read here only so that a wrong value is named before the node starts. */
  Optional<@WithConverter(Sharing.class) Boolean> sharedJvm();

  /** How long a node that is told to stop lets its submissions finish. Its command sets it. */
  Optional<Duration> drain();

  default boolean webOnly() {
    return slots().equals(Optional.of(0));
  }

  /** What the cache is trimmed to. */
  default long cacheBytes() {
    return (long) cacheMib().orElse(2048) << 20;
  }

  final class SlotCount extends WholeNumber {
    private static final long serialVersionUID = 1L;

    public SlotCount() {
      super("SIMPAN_SLOTS", 0, 9999);
    }
  }

  final class PoolSize extends WholeNumber {
    private static final long serialVersionUID = 1L;

    public PoolSize() {
      super("SIMPAN_POOL_MIB", 0, 9_999_999);
    }
  }

  final class Sharing implements Converter<Boolean> {
    private static final long serialVersionUID = 1L;

    @Override
    public @Nullable Boolean convert(String value) {
      try {
        return value.isEmpty() ? null : ToolchainSettings.isSharing(value);
      } catch (SandboxException e) {
        throw Environment.invalid("compile.bad-sharing", value);
      }
    }
  }

  final class CacheSize extends WholeNumber {
    private static final long serialVersionUID = 1L;

    public CacheSize() {
      super("SIMPAN_CACHE_MIB", 0, 999_999_999);
    }
  }
}
