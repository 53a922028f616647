package dev.simpan.core.format;

import dev.simpan.core.text.Message;
import java.io.IOException;
import java.io.Reader;

/** Reads an input's tokens and line ends from a stream, looking only a little way ahead. */
final class InputCursor {
  private static final int END = -1;
  private static final int LOOKAHEAD = 1 << 16;

  private final Reader reader;
  private final StringBuilder token = new StringBuilder();
  private char[] buffer = new char[512];
  private int at;
  private int filled;
  private boolean drained;
  private boolean lastLineEnded;
  private long consumed;
  private int line = 1;
  private int column = 1;
  private int markedLine = 1;
  private int markedColumn = 1;

  InputCursor(Reader reader) {
    this.reader = reader;
  }

  long consumed() {
    return consumed;
  }

  /** Something is wrong with the token that was read last. */
  Violation atToken(Message reason) {
    return new Violation(markedLine, markedColumn, reason);
  }

  /** Something is wrong with what comes next. */
  Violation ahead(Message reason) {
    return new Violation(line, column, reason);
  }

  /** The next token, cut just past {@code limit}. It is empty where there is none. */
  CharSequence token(long limit, boolean withSpaces) throws IOException {
    token.setLength(0);
    boolean lineEnds = atLineEnd();
    if (!lineEnds && column > 1 && peek(0) == ' ') {
      skip(1);
    }
    markedLine = line;
    markedColumn = column;
    while (!lineEnds && token.length() <= limit) {
      int next = peek(0);
      if (next == END || next == '\n') {
        break;
      }
      if (isBlank(next)) {
        if (!withSpaces || token.isEmpty() || atLineEnd()) {
          break;
        }
        // The whole run at once, so that no blank is looked past twice.
        while (isBlank(peek(0)) && token.length() <= limit) {
          token.append((char) peek(0));
          skip(1);
        }
      } else {
        token.append((char) next);
        skip(1);
      }
    }
    return token;
  }

  boolean atLineEnd() throws IOException {
    return endsLine(0);
  }

  boolean atInputEnd() throws IOException {
    int ahead = 0;
    while (ahead < LOOKAHEAD && (isBlank(peek(ahead)) || peek(ahead) == '\n')) {
      ahead++;
    }
    return peek(ahead) == END;
  }

  boolean seesWord(String word) throws IOException {
    if (!sees(word)) {
      return false;
    }
    int after = peek(word.length());
    return after == END || after == '\n' || isBlank(after);
  }

  /** Reads that line if it comes next. */
  boolean takeLine(String text) throws IOException {
    if (!sees(text) || !endsLine(text.length())) {
      return false;
    }
    skip(text.length());
    return endLine();
  }

  /** Moves to the next line, unless this one goes on. The input's end stands for one newline. */
  boolean endLine() throws IOException {
    while (isBlank(peek(0))) {
      skip(1);
    }
    if (peek(0) == '\n') {
      skip(1);
    } else if (peek(0) != END || lastLineEnded) {
      return false;
    } else {
      lastLineEnded = true;
    }
    line++;
    column = 1;
    return true;
  }

  /** Passes over empty lines, and says whether that was all. */
  boolean finish() throws IOException {
    while (peek(0) != END) {
      if (!endLine()) {
        return false;
      }
    }
    return true;
  }

  private boolean sees(String text) throws IOException {
    for (int i = 0; i < text.length(); i++) {
      if (peek(i) != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private boolean endsLine(int from) throws IOException {
    int ahead = from;
    while (ahead < LOOKAHEAD && isBlank(peek(ahead))) {
      ahead++;
    }
    int next = peek(ahead);
    return next == '\n' || next == END;
  }

  private void skip(int characters) {
    at += characters;
    column += characters;
    consumed += characters;
  }

  private int peek(int ahead) throws IOException {
    while (at + ahead >= filled && !drained) {
      fill();
    }
    return at + ahead < filled ? buffer[at + ahead] : END;
  }

  private void fill() throws IOException {
    if (filled == buffer.length) {
      char[] next = buffer.length < 4 * LOOKAHEAD ? new char[2 * buffer.length] : buffer;
      System.arraycopy(buffer, at, next, 0, filled - at);
      buffer = next;
      filled -= at;
      at = 0;
    }
    int read = reader.read(buffer, filled, buffer.length - filled);
    drained = read < 0;
    filled += Math.max(0, read);
  }

  private static boolean isBlank(int c) {
    return c == ' ' || c == '\t' || c == '\r';
  }
}
