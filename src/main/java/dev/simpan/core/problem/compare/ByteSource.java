package dev.simpan.core.problem.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bytes that can be read from the start more than once. */
@FunctionalInterface
public interface ByteSource {
  InputStream open() throws IOException;

  static ByteSource of(Path file) {
    return () -> Files.newInputStream(file);
  }

  static ByteSource of(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return () -> new ByteArrayInputStream(bytes);
  }
}
