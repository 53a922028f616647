package dev.simpan.core.sandbox.host;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The memory of the host, or of the cgroup around this process where that is smaller. */
public final class HostMemory {
  private static final Path MEMINFO = Path.of("/proc/meminfo");

  /** What the server, its database and the waiting JVMs are expected to need. */
  private static final long RESERVE_MIB = 1536;

  private record Cap(long bytes, Path usage, Path statistics, String cacheKey) {
    long headroom() {
      long cache = KernelFiles.number(statistics, cacheKey).orElse(0);
      return bytes - KernelFiles.number(usage, "").orElse(0) + cache;
    }
  }

  private final long totalBytes;
  private final List<Cap> caps;

  private HostMemory(long totalBytes, List<Cap> caps) {
    this.totalBytes = totalBytes;
    this.caps = caps;
  }

  public static HostMemory read() {
    var own = OwnCgroup.read();
    long physical = KernelFiles.number(MEMINFO, "MemTotal:").orElse(0) << 10;
    var caps = new ArrayList<Cap>();
    caps.addAll(caps(own.v2(), "memory.max", "memory.current", "inactive_file"));
    caps.addAll(
        caps(
            own.v1("memory"),
            "memory.limit_in_bytes",
            "memory.usage_in_bytes",
            "total_inactive_file"));
    caps.removeIf(cap -> cap.bytes() >= physical);
    return new HostMemory(caps.stream().mapToLong(Cap::bytes).min().orElse(physical), caps);
  }

  private static List<Cap> caps(Optional<Path> own, String limit, String usage, String cacheKey) {
    var caps = new ArrayList<Cap>();
    for (Path folder = own.orElse(null); folder != null; folder = folder.getParent()) {
      var bytes = KernelFiles.number(folder.resolve(limit), "");
      if (bytes.isPresent()) {
        caps.add(
            new Cap(
                bytes.getAsLong(), folder.resolve(usage), folder.resolve("memory.stat"), cacheKey));
      }
    }
    return caps;
  }

  public long totalMiB() {
    return totalBytes >> 20;
  }

  /** What running boxes may be promised, all together. */
  public long budgetMiB() {
    return totalMiB() - Math.min(RESERVE_MIB, totalMiB() / 3);
  }

  /** What could be had now, with whatever else the host is doing. */
  public long availableMiB() {
    long free = KernelFiles.number(MEMINFO, "MemAvailable:").orElse(0) << 10;
    return caps.stream().mapToLong(Cap::headroom).reduce(free, Math::min) >> 20;
  }
}
