package dev.simpan.boxed.launcher;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A buffer that ignores {@code flush}: it is for programs that nobody answers. */
final class LazyOutput extends OutputStream {
  private static final int BUFFER_BYTES = 32 * 1024;

  private final OutputStream buffer;
  private boolean writeThrough;

  LazyOutput(OutputStream target) {
    buffer = new BufferedOutputStream(target, BUFFER_BYTES);
  }

  @Override
  public synchronized void write(int value) throws IOException {
    buffer.write(value);
    if (writeThrough) {
      drain();
    }
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    buffer.write(bytes, offset, length);
    if (writeThrough) {
      drain();
    }
  }

  @Override
  public void close() throws IOException {
    drain();
  }

  synchronized void drain() throws IOException {
    buffer.flush();
  }

  synchronized void writeThrough() throws IOException {
    writeThrough = true;
    drain();
  }
}
