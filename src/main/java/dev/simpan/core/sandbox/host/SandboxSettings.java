package dev.simpan.core.sandbox.host;

import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * @param slots how many boxes run at once
 * @param workDirectory where the sandbox makes its own folder
 * @param cgroups false to use {@link Accounting#POLLING} even where there is a cgroup
 * @param secrets folders to mask, should they lie below one that boxes can read
 * @param searchPath where to look for bubblewrap
 */
public record SandboxSettings(
    int slots, Path workDirectory, boolean cgroups, List<Path> secrets, String searchPath) {
  private static final int MIB_PER_SLOT = 1024;

  public SandboxSettings {
    if (slots < 1) {
      throw new IllegalArgumentException("A sandbox needs a slot");
    }
    secrets = List.copyOf(secrets);
  }

  public static SandboxSettings defaults() {
    return from(System.getenv());
  }

  public static SandboxSettings from(Map<String, String> environment) {
    String work = environment.getOrDefault("SIMPAN_WORK_DIR", "");
    return new SandboxSettings(
        slots(environment.getOrDefault("SIMPAN_SLOTS", "").strip()),
        Path.of(work.isBlank() ? System.getProperty("java.io.tmpdir") : work),
        !"off".equals(environment.get("SIMPAN_CGROUPS")),
        Stream.of(environment.get("SIMPAN_HOME"), System.getProperty("simpan.root"))
            .filter(Objects::nonNull)
            .map(Path::of)
            .toList(),
        environment.getOrDefault("PATH", "/usr/bin:/bin"));
  }

  private static int slots(String setting) {
    if (setting.isEmpty()) {
      long fitting = Math.max(1, HostMemory.read().budgetMiB() / MIB_PER_SLOT);
      return (int) Math.min(Runtime.getRuntime().availableProcessors(), fitting);
    }
    if (!setting.matches("[0-9]{1,4}")) {
      throw new SandboxException(Message.of("sandbox.bad-slots", setting));
    }
    // A web-only node opens no sandbox, but a command typed on its host still needs one.
    return Math.max(1, Integer.parseInt(setting));
  }

  public SandboxSettings withSlots(int slots) {
    return new SandboxSettings(slots, workDirectory, cgroups, secrets, searchPath);
  }

  public SandboxSettings withWorkDirectory(Path workDirectory) {
    return new SandboxSettings(slots, workDirectory, cgroups, secrets, searchPath);
  }

  public SandboxSettings withoutCgroups() {
    return new SandboxSettings(slots, workDirectory, false, secrets, searchPath);
  }

  public SandboxSettings withSecret(Path folder) {
    var extended = Stream.concat(secrets.stream(), Stream.of(folder)).toList();
    return new SandboxSettings(slots, workDirectory, cgroups, extended, searchPath);
  }
}
