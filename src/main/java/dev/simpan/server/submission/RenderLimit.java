package dev.simpan.server.submission;

import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import java.util.concurrent.Semaphore;

/**
 * Lets only a few pages that show a program or its results be built at once. Until it has become
 * bytes, such a page takes tens of times the memory of its text. The large ones have a line of
 * their own, so they keep nobody else waiting.
 */
@Singleton
public class RenderLimit {
  private static final int ORDINARY_AT_ONCE = 3;
  private static final int LARGE_FROM_BYTES = 256 * 1024;

  /** Each holds a request's thread, and must leave most of those to other pages. */
  private static final int MAX_LARGE_WAITING = 20;

  private final Semaphore ordinary = new Semaphore(ORDINARY_AT_ONCE, true);
  private final Semaphore large = new Semaphore(1, true);

  /** Reads what a page shows, and renders it. */
  @FunctionalInterface
  public interface Rendering<T, E extends Exception> {
    T run() throws E;
  }

  public <T, E extends Exception> T bySize(long bytes, Rendering<T, E> page) throws E {
    return bytes < LARGE_FROM_BYTES ? ordinary(page) : large(page);
  }

  /** For what is nearly always small, and then need not wait at all. */
  public <T, E extends Exception> T ifLarge(long bytes, Rendering<T, E> page) throws E {
    return bytes < LARGE_FROM_BYTES ? page.run() : large(page);
  }

  public <T, E extends Exception> T ordinary(Rendering<T, E> page) throws E {
    return holding(ordinary, page);
  }

  public <T, E extends Exception> T large(Rendering<T, E> page) throws E {
    if (large.getQueueLength() >= MAX_LARGE_WAITING) {
      throw Refusal.busy();
    }
    return holding(large, page);
  }

  private static <T, E extends Exception> T holding(Semaphore places, Rendering<T, E> page)
      throws E {
    places.acquireUninterruptibly();
    try {
      return page.run();
    } finally {
      places.release();
    }
  }
}
