package dev.simpan.core.language.toolchain;

import com.sun.management.OperatingSystemMXBean;
import dev.simpan.core.language.program.CompileLimits;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.text.Message;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;

/**
 * @param javaHome the JDK that compiles and runs Java in boxes
 * @param poolMiB the memory that JVMs waiting in their boxes may hold together. With 0, nothing is
 *     started or warmed before it is needed
 * @param sharedJvm whether a Java program's tests may share a JVM
 */
public record ToolchainSettings(
    Path javaHome, Duration compileTime, int poolMiB, boolean sharedJvm) {
  public static final Duration COMPILE_TIME = Duration.ofSeconds(20);
  public static final int COMPILE_MEMORY_MIB = CompileLimits.MEMORY_MIB;

  /** Enough for three submissions in a row, within 700 MiB for the whole idle judge. */
  private static final int DEFAULT_POOL_MIB = 255;

  private static final int DEFAULT_SHARE_OF_HOST = 8;

  /** For a command that judges and ends. */
  public static ToolchainSettings oneShot(Map<String, String> environment) {
    String home = environment.getOrDefault("SIMPAN_JAVA_HOME", "").strip();
    return new ToolchainSettings(
        Path.of(home.isEmpty() ? System.getProperty("java.home") : home),
        COMPILE_TIME,
        0,
        isSharing(environment.getOrDefault("SIMPAN_SHARED_JVM", "")));
  }

  /** Reads the value of {@code SIMPAN_SHARED_JVM}. */
  public static boolean isSharing(String setting) {
    return switch (setting.strip().toLowerCase(Locale.ROOT)) {
      case "", "on" -> true;
      case "off" -> false;
      default -> throw new SandboxException(Message.of("compile.bad-sharing", setting));
    };
  }

  public ToolchainSettings withPoolMiB(int budget) {
    return new ToolchainSettings(javaHome, compileTime, budget, sharedJvm);
  }

  public ToolchainSettings withCompileTime(Duration time) {
    return new ToolchainSettings(javaHome, time, poolMiB, sharedJvm);
  }

  /** For a process that judges for a long time. */
  public static int defaultPoolMiB() {
    var host = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    return (int)
        Math.min(DEFAULT_POOL_MIB, (host.getTotalMemorySize() >> 20) / DEFAULT_SHARE_OF_HOST);
  }
}
