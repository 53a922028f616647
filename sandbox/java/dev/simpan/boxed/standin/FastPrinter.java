package dev.simpan.boxed.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** Takes the place of {@code System.out}: it collects what is printed, as a StringBuilder would. */
public final class FastPrinter extends PrintStream {
  private static final int BLOCK = 1 << 15;

  public static final PrintStream OUT = new FastPrinter();

  private final PrintStream target = System.out;
  private final StringBuilder text = new StringBuilder();

  private FastPrinter() {
    super(OutputStream.nullOutputStream(), false, UTF_8);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread() {
              @Override
              public void run() {
                drain();
                target.flush();
              }
            });
  }

  @Override
  public void print(@Nullable String value) {
    text.append(value);
    drainIfFull();
  }

  @Override
  public void print(@Nullable Object value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(long value) {
    text.append(value);
    drainIfFull();
  }

  @Override
  public void print(int value) {
    print((long) value);
  }

  @Override
  public void print(char value) {
    text.append(value);
    drainIfFull();
  }

  @Override
  public void print(char[] value) {
    print(new String(value));
  }

  @Override
  public void print(double value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(float value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(boolean value) {
    print(String.valueOf(value));
  }

  @Override
  public void println() {
    print('\n');
  }

  @Override
  public void println(@Nullable String value) {
    print(value);
    println();
  }

  @Override
  public void println(@Nullable Object value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(long value) {
    print(value);
    println();
  }

  @Override
  public void println(int value) {
    println((long) value);
  }

  @Override
  public void println(char value) {
    print(value);
    println();
  }

  @Override
  public void println(char[] value) {
    println(new String(value));
  }

  @Override
  public void println(double value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(float value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(boolean value) {
    println(String.valueOf(value));
  }

  /** {@code printf} comes here too. */
  @Override
  @SuppressWarnings("AnnotateFormatMethod") // The formats are a learner's.
  public PrintStream format(String format, Object... arguments) {
    int start = text.length();
    int used = 0;
    for (int i = 0; i < format.length(); i++) {
      char letter = format.charAt(i);
      char conversion = letter == '%' && i + 1 < format.length() ? format.charAt(++i) : 0;
      if (letter != '%' || conversion == 'n') {
        text.append(letter == '%' ? '\n' : letter);
      } else if ((conversion == 'd' || conversion == 's') && used < arguments.length) {
        text.append(arguments[used++]);
      } else {
        text.setLength(start);
        text.append(String.format(format, arguments));
        break;
      }
    }
    drainIfFull();
    return this;
  }

  @Override
  public void write(int value) {
    drain();
    target.write(value);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    drain();
    target.write(bytes, offset, length);
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  private void drainIfFull() {
    if (text.length() >= BLOCK && !Character.isHighSurrogate(text.charAt(text.length() - 1))) {
      drain();
    }
  }

  private void drain() {
    if (!text.isEmpty()) {
      target.writeBytes(text.toString().getBytes(UTF_8));
      text.setLength(0);
    }
  }
}
