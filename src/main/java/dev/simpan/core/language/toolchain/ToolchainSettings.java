package dev.simpan.core.language.toolchain;

import com.sun.management.OperatingSystemMXBean;
import dev.simpan.core.language.program.CompileLimits;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/**
 * @param javaHome the JDK that compiles and runs Java in boxes
 * @param poolMiB the memory that JVMs waiting in their boxes may hold together. With 0, nothing is
 *     started or warmed before it is needed
 */
public record ToolchainSettings(Path javaHome, Duration compileTime, int poolMiB) {
  public static final Duration COMPILE_TIME = Duration.ofSeconds(20);
  public static final int COMPILE_MEMORY_MIB = CompileLimits.MEMORY_MIB;

  /**
   * A JVM for every test of two problems of the bundled size, within 1.5 GiB for the whole judge.
   */
  private static final int DEFAULT_POOL_MIB = 1150;

  private static final int DEFAULT_SHARE_OF_HOST = 8;

  /** For a command that judges and ends. */
  public static ToolchainSettings oneShot(Map<String, String> environment) {
    String home = environment.getOrDefault("SIMPAN_JAVA_HOME", "").strip();
    return new ToolchainSettings(
        Path.of(home.isEmpty() ? System.getProperty("java.home") : home), COMPILE_TIME, 0);
  }

  public ToolchainSettings withPoolMiB(int budget) {
    return new ToolchainSettings(javaHome, compileTime, budget);
  }

  public ToolchainSettings withCompileTime(Duration time) {
    return new ToolchainSettings(javaHome, time, poolMiB);
  }

  /** For a process that judges for a long time. */
  public static int defaultPoolMiB() {
    var host = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    return (int)
        Math.min(DEFAULT_POOL_MIB, (host.getTotalMemorySize() >> 20) / DEFAULT_SHARE_OF_HOST);
  }
}
