package dev.simpan.boxed.launcher;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * Buffers {@code System.out} and {@code System.err}.
 *
 * <p>The JDK makes a system call for every {@code print}. That would turn debug prints into TLE,
 * and endless output too, long before it reached the output limit. A timer empties the buffers, so
 * that a program which is killed still shows what it had printed.
 */
final class StandardStreams implements Runnable {
  private static final long DRAIN_INTERVAL_MS = 100;

  private final LazyOutput out = new LazyOutput(new FileOutputStream(FileDescriptor.out));
  private final LazyOutput err = new LazyOutput(new FileOutputStream(FileDescriptor.err));
  private final PrintStream printedOut = new PrintStream(out, false, StandardCharsets.UTF_8);
  private final PrintStream printedErr = new PrintStream(err, false, StandardCharsets.UTF_8);

  void install() {
    System.setOut(printedOut);
    System.setErr(printedErr);
    // Outside the program's thread group, so that Thread.activeCount() is what it expects.
    var timer = new Thread(Thread.currentThread().getThreadGroup().getParent(), this, "drain");
    timer.setDaemon(true);
    timer.start();
  }

  /** Other shutdown hooks may still print after this. */
  void stopBuffering() {
    try {
      out.writeThrough();
      err.writeThrough();
    } catch (IOException ignored) {
      // Nobody reads any more, and PrintStream would have kept quiet about it too.
    }
  }

  @Override
  public void run() {
    try {
      while (true) {
        Thread.sleep(DRAIN_INTERVAL_MS);
        out.drain();
        err.drain();
      }
    } catch (InterruptedException | IOException ignored) {
      // The buffers are still emptied when they are full, and at the end.
    }
  }
}
