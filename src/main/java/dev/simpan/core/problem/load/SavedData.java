package dev.simpan.core.problem.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.text.TextDecoder;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/** How one of a package's inputs or answers was saved. */
enum SavedData {
  CLEAN,
  WITH_CARRIAGE_RETURNS,
  /** With a byte order mark, or not in UTF-8. No program would read it as its author does. */
  OTHER_ENCODING;

  private static final int SAMPLE_BYTES = 8192;

  static SavedData of(Path file) throws IOException {
    try (var in = Files.newInputStream(file)) {
      byte[] start = in.readNBytes(SAMPLE_BYTES);
      // A sample that ends inside a letter can look like MS949, so only a whole file is believed.
      boolean telling = start.length < SAMPLE_BYTES || new String(start, UTF_8).contains("\0");
      if (telling && !TextDecoder.charsetOf(start).equals(UTF_8)) {
        return OTHER_ENCODING;
      }
    }
    try (var in = Files.newBufferedReader(file)) {
      int first = in.read();
      boolean carriageReturn = first == '\r';
      char[] buffer = new char[SAMPLE_BYTES];
      for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
        carriageReturn |= String.valueOf(buffer, 0, length).indexOf('\r') >= 0;
      }
      return first == '\uFEFF' ? OTHER_ENCODING : carriageReturn ? WITH_CARRIAGE_RETURNS : CLEAN;
    } catch (CharacterCodingException e) {
      return OTHER_ENCODING;
    }
  }
}
