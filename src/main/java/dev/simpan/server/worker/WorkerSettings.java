package dev.simpan.server.worker;

import dev.simpan.core.language.ToolchainSettings;
import dev.simpan.core.sandbox.SandboxException;
import dev.simpan.core.sandbox.SandboxSettings;
import dev.simpan.core.text.Message;
import dev.simpan.server.database.Home;
import dev.simpan.server.database.StartupException;
import java.util.Map;

/**
 * How this node judges, from its environment.
 *
 * @param webOnly whether {@code SIMPAN_SLOTS} is 0
 * @param cacheBytes what the cache is trimmed to
 */
public record WorkerSettings(
    boolean webOnly, SandboxSettings sandbox, ToolchainSettings toolchain, long cacheBytes) {
  private static final long DEFAULT_CACHE_MIB = 2048;

  public static WorkerSettings from(Map<String, String> environment) throws StartupException {
    try {
      return new WorkerSettings(
          environment.getOrDefault("SIMPAN_SLOTS", "").strip().matches("0+"),
          SandboxSettings.from(environment).withSecret(Home.from(environment).root()),
          ToolchainSettings.server(environment),
          cacheMiB(environment.getOrDefault("SIMPAN_CACHE_MIB", "").strip()) << 20);
    } catch (SandboxException e) {
      throw new StartupException(e.reason());
    } catch (IllegalArgumentException e) {
      throw new StartupException(Message.verbatim(String.valueOf(e.getMessage())));
    }
  }

  private static long cacheMiB(String setting) throws StartupException {
    if (!setting.matches("[0-9]{0,9}")) {
      throw new StartupException("start.bad-cache-size", setting);
    }
    return setting.isEmpty() ? DEFAULT_CACHE_MIB : Long.parseLong(setting);
  }
}
