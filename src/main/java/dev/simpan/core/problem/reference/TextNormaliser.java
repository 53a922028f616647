package dev.simpan.core.problem.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.TextDecoder;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Rewrites a text file as programs expect it: UTF-8 with no byte order mark, every line ended by
 * one LF, no blanks at a line's end, and no blank lines at the end. It streams.
 */
public final class TextNormaliser {
  private static final int SAMPLE_BYTES = 8192;
  private static final int BUFFER_LETTERS = 8192;
  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final Charset MS949 = Charset.forName("MS949");

  /** A longer run of blanks is taken for data, so that it need not wait in the heap. */
  private static final int MAX_TRAILING_BLANKS = 1 << 20;

  private final Writer out;
  private final StringBuilder ready = new StringBuilder();
  private final StringBuilder waitingBlanks = new StringBuilder();
  private long waitingLineEnds;
  private boolean empty = true;
  private char previous;

  private TextNormaliser(Writer out) {
    this.out = out;
  }

  /**
   * Writes the normal form of one file to another.
   *
   * @throws ProblemException if the file is not text
   */
  public static void copy(Path from, Path to) throws ProblemException, IOException {
    // A file's start may be plain ASCII, and so say nothing about the rest.
    for (Charset charset : new LinkedHashSet<>(List.of(likelyCharset(from), UTF_8, MS949))) {
      if (copyAs(charset, from, to)) {
        return;
      }
    }
    Files.delete(to);
    throw new ProblemException("intake.not-text");
  }

  private static Charset likelyCharset(Path file) throws IOException {
    try (var in = Files.newInputStream(file)) {
      return TextDecoder.charsetOf(in.readNBytes(SAMPLE_BYTES));
    }
  }

  private static boolean copyAs(Charset charset, Path from, Path to) throws IOException {
    try (var in = Files.newBufferedReader(from, charset);
        var out = Files.newBufferedWriter(to)) {
      return new TextNormaliser(out).copyText(in);
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  private boolean copyText(Reader in) throws IOException {
    char[] buffer = new char[BUFFER_LETTERS];
    for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
      for (int i = 0; i < length; i++) {
        if (buffer[i] == 0) {
          return false;
        }
        accept(buffer[i]);
        previous = buffer[i];
      }
    }
    out.append(ready).append(empty ? "" : "\n");
    return true;
  }

  private void accept(char letter) throws IOException {
    if (letter == '\r' || letter == '\n') {
      waitingBlanks.setLength(0);
      waitingLineEnds += letter == '\n' && previous == '\r' ? 0 : 1;
    } else if ((letter == ' ' || letter == '\t') && waitingBlanks.length() < MAX_TRAILING_BLANKS) {
      waitingBlanks.append(letter);
    } else if (letter != BYTE_ORDER_MARK || previous != 0) {
      for (; waitingLineEnds > 0; waitingLineEnds--) {
        write('\n');
      }
      ready.append(waitingBlanks);
      waitingBlanks.setLength(0);
      write(letter);
      empty = false;
    }
  }

  private void write(char letter) throws IOException {
    if (ready.append(letter).length() >= BUFFER_LETTERS) {
      out.append(ready);
      ready.setLength(0);
    }
  }
}
