package dev.simpan.server.queue;

import java.util.concurrent.TimeUnit;

/** Keeps a task from reporting its progress more often than a person can read it. */
public final class ProgressThrottle {
  private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private long last = System.nanoTime();

  public synchronized boolean due() {
    long now = System.nanoTime();
    if (now - last < INTERVAL_NANOS) {
      return false;
    }
    last = now;
    return true;
  }
}
