package dev.simpan.boxed.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import java.util.NoSuchElementException;

/** What solutions use of {@link java.util.Scanner}, without its regular expressions. */
public final class FastScanner implements Closeable {
  private static final int BLOCK = 1 << 16;

  private final Reader source;
  private char[] buffer = new char[0];
  private int at;
  private int end;

  public FastScanner(InputStream source) {
    this(new InputStreamReader(source, UTF_8));
  }

  public FastScanner(String source) {
    this(new StringReader(source));
  }

  public FastScanner(Reader source) {
    this.source = source;
  }

  public FastScanner useLocale(Locale unused) {
    return this;
  }

  public boolean hasNext() {
    return peek(blanks()) >= 0;
  }

  public boolean hasNextInt() {
    return hasNextInteger(Integer.SIZE);
  }

  public boolean hasNextLong() {
    return hasNextInteger(Long.SIZE);
  }

  public boolean hasNextLine() {
    return peek(0) >= 0;
  }

  public String next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    int blanks = blanks();
    String token = token(blanks);
    at += blanks + token.length();
    return token;
  }

  public String nextLine() {
    if (!hasNextLine()) {
      throw new NoSuchElementException();
    }
    int length = 0;
    while (peek(length) >= 0 && peek(length) != '\n') {
      length++;
    }
    int lineBreak = peek(length) < 0 ? 0 : 1;
    String line = new String(buffer, at, length);
    at += length + lineBreak;
    return line.endsWith("\r") ? line.substring(0, length - 1) : line;
  }

  public int nextInt() {
    return Integer.parseInt(next());
  }

  public long nextLong() {
    return Long.parseLong(next());
  }

  public double nextDouble() {
    return Double.parseDouble(next());
  }

  public float nextFloat() {
    return Float.parseFloat(next());
  }

  public BigInteger nextBigInteger() {
    return new BigInteger(next());
  }

  public BigDecimal nextBigDecimal() {
    return new BigDecimal(next());
  }

  @Override
  public void close() {}

  private boolean hasNextInteger(int bits) {
    try {
      long value = Long.parseLong(token(blanks()));
      return bits == Long.SIZE || value == (int) value;
    } catch (NumberFormatException e) {
      return false;
    }
  }

  private int blanks() {
    int count = 0;
    while (peek(count) >= 0 && peek(count) <= ' ') {
      count++;
    }
    return count;
  }

  private String token(int offset) {
    int length = 0;
    while (peek(offset + length) > ' ') {
      length++;
    }
    return new String(buffer, at + offset, length);
  }

  /** The character so far ahead, or -1 past the end. */
  private int peek(int offset) {
    while (at + offset >= end) {
      if (end == buffer.length) {
        int kept = end - at;
        buffer =
            Arrays.copyOfRange(buffer, at, at + Math.max(2 * kept, Math.min(BLOCK, 2 * end + 64)));
        at = 0;
        end = kept;
      }
      try {
        int count = source.read(buffer, end, buffer.length - end);
        if (count < 0) {
          return -1;
        }
        end += count;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return buffer[at + offset];
  }
}
