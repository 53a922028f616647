package dev.simpan.core.sandbox.box;

import java.nio.file.Path;

/**
 * A file or folder of the host that a box can read, and never write.
 *
 * @param target its absolute path in the box
 */
public record Mount(Path source, String target) {
  public Mount {
    if (!target.startsWith("/")) {
      throw new IllegalArgumentException("Not an absolute path: " + target);
    }
  }
}
