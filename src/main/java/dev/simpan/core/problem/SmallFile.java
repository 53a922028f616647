package dev.simpan.core.problem;

import dev.simpan.core.text.TextDecoder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads a statement or a setting into the heap, which a package must not be able to fill. */
public final class SmallFile {
  public static final int MAX_BYTES = 1 << 20;

  private SmallFile() {}

  /** The text of the file's first mebibyte, in any usual encoding. Empty if there is no file. */
  public static Optional<String> read(Path file) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (var in = Files.newInputStream(file)) {
      return Optional.of(TextDecoder.decode(in.readNBytes(MAX_BYTES)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
