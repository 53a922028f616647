package dev.simpan.core.problem.compare;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** A place in a stream of bytes, which only moves forward. */
final class ByteCursor implements Closeable {
  static final int END = -1;

  private final InputStream in;
  private final byte[] buffer = new byte[8192];
  private long bufferOffset;
  private int position;
  private int limit;

  ByteCursor(ByteSource content) throws IOException {
    this.in = content.open();
  }

  static boolean isWhitespace(int b) {
    return b == ' ' || (b >= '\t' && b <= '\r');
  }

  static int lowerCase(int b) {
    return b >= 'A' && b <= 'Z' ? b - 'A' + 'a' : b;
  }

  /** The byte at this place, or {@link #END}. */
  int peek() throws IOException {
    if (position == limit) {
      bufferOffset += limit;
      position = 0;
      limit = in.readNBytes(buffer, 0, buffer.length);
    }
    return position < limit ? Byte.toUnsignedInt(buffer[position]) : END;
  }

  int next() throws IOException {
    int b = peek();
    if (b != END) {
      position++;
    }
    return b;
  }

  boolean atEnd() throws IOException {
    return peek() == END;
  }

  /** Whether the byte at this place continues a UTF-8 letter. */
  boolean insideLetter() throws IOException {
    return (peek() & 0xC0) == 0x80;
  }

  long offset() {
    return bufferOffset + position;
  }

  void skipTo(long offset) throws IOException {
    while (offset() < offset && !atEnd()) {
      position = (int) Math.min(limit, offset - bufferOffset);
    }
  }

  void skipWhitespace() throws IOException {
    while (isWhitespace(peek())) {
      position++;
    }
  }

  void skipWhitespaceInLine() throws IOException {
    while (isWhitespace(peek()) && peek() != '\n') {
      position++;
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
