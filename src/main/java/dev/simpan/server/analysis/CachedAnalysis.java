package dev.simpan.server.analysis;

import dev.simpan.core.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Something that a page wants to know and only a worker can work out.
 *
 * @param result null while it is pending, and after a failure
 */
public record CachedAnalysis<T>(@Nullable T result, @Nullable Message failure) {
  public boolean pending() {
    return result == null && failure == null;
  }
}
