package dev.simpan.core.sandbox;

import java.io.IOException;
import java.nio.file.Path;

/** A temporary folder that is cheap to mount in a box. No box sees it unless it is mounted. */
public final class WorkFolder implements AutoCloseable {
  private final Path path;

  WorkFolder(Path path) {
    this.path = path;
  }

  public Path path() {
    return path;
  }

  /** Deletes it, with all that it holds. */
  @Override
  public void close() {
    try {
      FileTrees.delete(path);
    } catch (IOException e) {
      throw SandboxException.of(e);
    }
  }
}
