package dev.simpan.core.sandbox.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The files that boxes rely on. A cleaner of old temporary files may delete any of them, and a
 * program that then lacks a part of itself would seem to have crashed by its own fault.
 */
public final class SealedFiles {
  private final Map<Path, List<Path>> byTop = new ConcurrentHashMap<>();

  /** Notes a file, or a folder with all that it holds now. */
  public void add(Path top) throws IOException {
    byTop.put(top, FileTrees.list(top));
  }

  /** Notes a path, but not what it holds. */
  public void addItself(Path path) {
    byTop.put(path, List.of(path));
  }

  void remove(Path top) {
    byTop.remove(top);
  }

  void requireAll() throws NoSuchFileException {
    for (Path top : byTop.keySet()) {
      require(top);
    }
  }

  /** Requires all that was sealed together with this path. */
  public void requireAround(Path path) throws NoSuchFileException {
    for (Path up = path; up != null; up = up.getParent()) {
      require(up);
    }
  }

  private void require(Path top) throws NoSuchFileException {
    for (Path path : byTop.getOrDefault(top, List.of())) {
      // Its owner may have begun to delete it since.
      if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS) && byTop.containsKey(top)) {
        throw new NoSuchFileException(path.toString());
      }
    }
  }
}
