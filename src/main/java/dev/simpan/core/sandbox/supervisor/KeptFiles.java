package dev.simpan.core.sandbox.supervisor;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the files that a supervisor sends out of a box. The program chose their names. */
public final class KeptFiles implements Closeable {
  private final @Nullable Path folder;
  private OutputStream current = OutputStream.nullOutputStream();

  /**
   * @param folder null to drop them
   */
  public KeptFiles(@Nullable Path folder) {
    this.folder = folder;
  }

  void begin(byte[] header) throws IOException {
    close();
    Path file =
        place(new String(header, 1, header.length - 1, StandardCharsets.UTF_8)).orElse(null);
    if (file != null) {
      Files.createDirectories(file.getParent());
      Files.deleteIfExists(file);
      current = new OutputFile(file, StandardOpenOption.CREATE_NEW, LinkOption.NOFOLLOW_LINKS);
      String mode = header[0] == 'x' ? "rwxr-xr-x" : "rw-r--r--";
      Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
    }
  }

  /** Empty for a name that cannot be spelled here. */
  private Optional<Path> place(String name) {
    if (folder == null || name.contains("\uFFFD")) {
      return Optional.empty();
    }
    try {
      Path top = folder.toAbsolutePath().normalize();
      return Optional.of(top.resolve(name).normalize()).filter(file -> file.startsWith(top));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  void append(byte[] bytes) throws IOException {
    current.write(bytes);
    if (current instanceof OutputFile file) {
      file.requireWhole();
    }
  }

  @Override
  public void close() throws IOException {
    current.close();
    current = OutputStream.nullOutputStream();
  }
}
