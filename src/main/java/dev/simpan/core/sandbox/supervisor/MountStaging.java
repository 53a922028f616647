package dev.simpan.core.sandbox.supervisor;

import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;

import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.sandbox.files.FileTrees;
import dev.simpan.core.sandbox.files.WorkArea;
import dev.simpan.core.sandbox.files.WorkFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Puts what a box is to read where the box's user can reach it. That matters when the judge is
 * root, and a JDK or a test lies in a folder that only root may enter.
 */
public final class MountStaging {
  private final WorkArea area;
  private final Map<Path, List<Mount>> installations = new HashMap<>();

  /** Sources that are known to be readable, and too large to look through for every box. */
  private final Set<Path> settled = ConcurrentHashMap.newKeySet();

  public MountStaging(WorkArea area) {
    this.area = area;
  }

  public synchronized List<Mount> installation(Path path) throws IOException {
    Path home = path.toRealPath();
    List<Mount> mounts = installations.get(home);
    if (mounts == null) {
      var parts = linkedConfiguration(home);
      if (!Bubblewrap.isInEveryBox(home)) {
        parts.add(home);
      }
      mounts = new ArrayList<>();
      for (Path part : parts) {
        // Copies last as long as the work area does.
        Mount mount = stage(new Mount(part, part.toString()), new ArrayList<>());
        settled.add(mount.source());
        if (mount.source().startsWith(area.path())) {
          area.sealed().add(mount.source());
        }
        mounts.add(mount);
      }
      area.sealed().addItself(home);
      installations.put(home, mounts);
    }
    return List.copyOf(mounts);
  }

  /** Distributions move a JDK's configuration to a folder in /etc, and leave links to it. */
  private static Set<Path> linkedConfiguration(Path home) throws IOException {
    var folders = new TreeSet<Path>();
    for (Path path : FileTrees.list(home)) {
      if (Files.isSymbolicLink(path) && Files.exists(path)) {
        Path target = path.toRealPath();
        if (target.toString().startsWith("/etc/java")) {
          folders.add(Path.of("/").resolve(target.subpath(0, 2)));
        }
      }
    }
    return folders;
  }

  void requireWhole(List<Mount> mounts) throws NoSuchFileException {
    for (Mount mount : mounts) {
      area.sealed().requireAround(mount.source());
    }
  }

  /** The same mount, from a source that the box's user can read. Adds any copy to {@code made}. */
  Mount stage(Mount mount, List<WorkFolder> made) throws IOException {
    if (settled.contains(mount.source())) {
      return mount;
    }
    Path source = mount.source().toRealPath();
    if (!area.ownedByRoot()) {
      return new Mount(source, mount.target());
    }
    if (source.startsWith(area.path())) {
      publish(source);
    } else if (!isReachable(source) || !FileTrees.isPublic(source)) {
      WorkFolder folder = area.newFolder();
      made.add(folder);
      Path copy = folder.path().resolve("copy");
      FileTrees.copyAsPublic(source, copy);
      FileTrees.publishItself(folder.path());
      source = copy;
    }
    return new Mount(source, mount.target());
  }

  /** Undoes a strict umask. The area's own mode still keeps other users out. */
  private void publish(Path source) throws IOException {
    for (Path path : FileTrees.list(source)) {
      FileTrees.publishItself(path);
    }
    for (Path up = source; up != null && !up.equals(area.path()); up = up.getParent()) {
      FileTrees.publishItself(up);
    }
  }

  /** Whether every user may pass through the folders above it. */
  public static boolean isReachable(Path path) throws IOException {
    for (Path up = path.getParent(); up != null; up = up.getParent()) {
      if (!Files.getPosixFilePermissions(up).contains(OTHERS_EXECUTE)) {
        return false;
      }
    }
    return true;
  }
}
