package dev.simpan.core.sandbox.host;

import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where the cgroups of boxes go: always below this process's own. Each supervisor makes and removes
 * its cgroup itself.
 *
 * @param parents by the name of the supervisor's option
 * @param description which mode this is, and if it is the weak one, why and what to do
 */
public record Cgroups(Accounting accounting, Map<String, Path> parents, Message description) {
  /** Cgroup v2 lets a cgroup hold processes or limited children, not both. So we move in here. */
  private static final String OWNER = "simpan-owner";

  private static final String V2_OPTION = "cgroup2";

  public static Cgroups none(Message why) {
    return new Cgroups(Accounting.POLLING, Map.of(), why);
  }

  /** Whether the kernel will let us use what this finds shows only when a box is tried. */
  public static Cgroups find() {
    var own = OwnCgroup.read();
    Optional<Path> unified =
        own.v2().map(folder -> folder.endsWith(OWNER) ? folder.getParent() : folder);
    if (unified.isPresent() && hasControllers(unified.get().resolve("cgroup.controllers"))) {
      return v2(unified.get(), CgroupDelegation.ofThisHost());
    }
    Optional<Path> memory = own.v1("memory");
    Optional<Path> cpu = own.v1("cpuacct");
    Optional<Path> pids = own.v1("pids");
    if (memory.isEmpty() || cpu.isEmpty() || pids.isEmpty()) {
      return none(Message.of("sandbox.cgroup.no-controllers"));
    }
    var parents =
        Map.of("cgroup-memory", memory.get(), "cgroup-cpu", cpu.get(), "cgroup-pids", pids.get());
    return parents.values().stream().allMatch(Files::isWritable)
        ? new Cgroups(Accounting.CGROUP_V1, parents, Message.of("sandbox.cgroup.v1", memory.get()))
        : none(Message.of("sandbox.cgroup.v1-not-writable", memory.get()));
  }

  static Cgroups v2(Path own, CgroupDelegation delegation) {
    if (!Files.isWritable(own)
        || !Files.isWritable(own.resolve("cgroup.subtree_control"))
        || !delegation.covers(own)) {
      return none(Message.of("sandbox.cgroup.not-delegated", own));
    }
    try {
      if (!hasControllers(own.resolve("cgroup.subtree_control"))) {
        boolean isRoot = !Files.exists(own.resolve("cgroup.type"));
        if (!isRoot && !vacate(own)) {
          return none(Message.of("sandbox.cgroup.shared", own));
        }
        enableControllers(own);
      }
      return new Cgroups(
          Accounting.CGROUP_V2, Map.of(V2_OPTION, own), Message.of("sandbox.cgroup.v2", own));
    } catch (IOException e) {
      return none(Message.of("sandbox.cgroup.failed", e));
    }
  }

  private static boolean hasControllers(Path list) {
    return List.of(KernelFiles.text(list).split(" ")).containsAll(List.of("memory", "pids"));
  }

  private static void enableControllers(Path folder) throws IOException {
    Files.writeString(folder.resolve("cgroup.subtree_control"), "+memory +pids");
  }

  /** Moves this process, with what started it and what it started, but never a stranger. */
  private static boolean vacate(Path own) throws IOException {
    var self = ProcessHandle.current();
    var line = Stream.iterate(Optional.of(self), Optional::isPresent, each -> each.get().parent());
    var family =
        Stream.concat(line.map(Optional::get), self.descendants())
            .map(process -> Long.toString(process.pid()))
            .collect(Collectors.toSet());
    List<String> members = Files.readAllLines(own.resolve("cgroup.procs"));
    if (!family.containsAll(members)) {
      return false;
    }
    Path owner = Files.createDirectories(own.resolve(OWNER));
    for (String pid : members) {
      Files.writeString(owner.resolve("cgroup.procs"), pid);
    }
    return true;
  }

  public List<String> options(String boxName) {
    return parents.entrySet().stream()
        .map(parent -> parent.getKey() + "=" + parent.getValue().resolve(boxName))
        .toList();
  }

  /** Cleans up after supervisors that failed or were killed. A cgroup in use stays. */
  public void removeAll(String nameGlob) throws IOException {
    for (Path parent : parents.values()) {
      try (var cgroups = Files.newDirectoryStream(parent, nameGlob)) {
        for (Path cgroup : cgroups) {
          Files.deleteIfExists(cgroup);
        }
      } catch (NoSuchFileException e) {
        // What has gone has no children either.
      }
    }
  }

  /** When it reloads, systemd takes the controllers back from a cgroup it has not delegated. */
  public void repair() throws IOException {
    Path parent = parents.get(V2_OPTION);
    if (parent != null) {
      enableControllers(parent);
    }
  }
}
