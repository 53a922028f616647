package dev.simpan.core.sandbox.box;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a box is, apart from any one run. Boxes with equal specs can stand in for each other.
 *
 * @param memoryMiB the cap on all its processes and its scratch folder together
 * @param processes the cap on processes and threads together
 * @param scratchMiB the size of {@code /tmp}, the only place it can write
 */
public record BoxSpec(
    List<String> command,
    Map<String, String> environment,
    String directory,
    List<Mount> mounts,
    int memoryMiB,
    int processes,
    int stackMiB,
    int scratchMiB) {
  private static final Map<String, String> ENVIRONMENT =
      Map.of("PATH", "/usr/bin:/bin", "HOME", "/tmp", "LANG", "C.UTF-8");

  public BoxSpec {
    if (command.isEmpty() || memoryMiB <= 0 || processes <= 0 || stackMiB <= 0 || scratchMiB <= 0) {
      throw new IllegalArgumentException("A box needs a command and positive limits");
    }
    command = List.copyOf(command);
    environment = Map.copyOf(environment);
    mounts = List.copyOf(mounts);
  }

  public static BoxSpec of(List<String> command) {
    return new BoxSpec(command, ENVIRONMENT, "/tmp", List.of(), 256, 64, 8, 16);
  }

  public BoxSpec withVariable(String name, String value) {
    var extended = new HashMap<>(environment);
    extended.put(name, value);
    return new BoxSpec(
        command, extended, directory, mounts, memoryMiB, processes, stackMiB, scratchMiB);
  }

  /** With these words before its command. */
  public BoxSpec through(List<String> wrapper) {
    var extended = new ArrayList<>(wrapper);
    extended.addAll(command);
    return new BoxSpec(
        extended, environment, directory, mounts, memoryMiB, processes, stackMiB, scratchMiB);
  }

  public BoxSpec withDirectory(String directory) {
    return new BoxSpec(
        command, environment, directory, mounts, memoryMiB, processes, stackMiB, scratchMiB);
  }

  public BoxSpec withMount(Mount mount) {
    return withMounts(List.of(mount));
  }

  /** Adds to the mounts that it has. */
  public BoxSpec withMounts(List<Mount> more) {
    var extended = new ArrayList<>(mounts);
    extended.addAll(more);
    return new BoxSpec(
        command, environment, directory, extended, memoryMiB, processes, stackMiB, scratchMiB);
  }

  public BoxSpec withMemoryMiB(int memoryMiB) {
    return new BoxSpec(
        command, environment, directory, mounts, memoryMiB, processes, stackMiB, scratchMiB);
  }

  public BoxSpec withProcesses(int processes) {
    return new BoxSpec(
        command, environment, directory, mounts, memoryMiB, processes, stackMiB, scratchMiB);
  }

  public BoxSpec withStackMiB(int stackMiB) {
    return new BoxSpec(
        command, environment, directory, mounts, memoryMiB, processes, stackMiB, scratchMiB);
  }

  public BoxSpec withScratchMiB(int scratchMiB) {
    return new BoxSpec(
        command, environment, directory, mounts, memoryMiB, processes, stackMiB, scratchMiB);
  }
}
