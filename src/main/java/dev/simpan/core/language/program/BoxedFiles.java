package dev.simpan.core.language.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;

/** Files that the judge makes for a box, which may run as another user. */
public final class BoxedFiles {
  private BoxedFiles() {}

  /** Lets a box read and execute everything in a work folder, whatever the judge's umask. */
  public static void open(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.toList()) {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
      }
    }
  }
}
