package dev.simpan.core.sandbox.files;

import dev.simpan.core.sandbox.box.SandboxException;
import java.io.IOException;
import java.nio.file.Path;

/** A temporary folder that is cheap to mount in a box. No box sees it unless it is mounted. */
public final class WorkFolder implements AutoCloseable {
  private final Path path;
  private final SealedFiles sealed;

  WorkFolder(Path path, SealedFiles sealed) {
    this.path = path;
    this.sealed = sealed;
  }

  public Path path() {
    return path;
  }

  /** Says that it is complete. No box will run with it once any of its files has gone. */
  public void seal() throws IOException {
    sealed.add(path);
  }

  /** Deletes it, with all that it holds. */
  @Override
  public void close() {
    sealed.remove(path);
    try {
      FileTrees.delete(path);
    } catch (IOException e) {
      throw SandboxException.of(e);
    }
  }
}
