package dev.simpan.server.web;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list. {@code next} is the cursor of the following page, or null on the last. */
public record Listing<T>(List<T> items, @Nullable String next) {
  public static final int PAGE_SIZE = 50;

  /** A query fetches one row more than a page holds, to learn whether another page follows. */
  public static final int FETCH_SIZE = PAGE_SIZE + 1;

  public static <T> Listing<T> of(List<T> fetched, Function<T, Object> cursor) {
    if (fetched.size() <= PAGE_SIZE) {
      return new Listing<>(fetched, null);
    }
    var items = List.copyOf(fetched.subList(0, PAGE_SIZE));
    return new Listing<>(items, cursor.apply(items.get(PAGE_SIZE - 1)).toString());
  }

  /** For a list that runs from the highest number down: the number that its page starts below. */
  public static long below(@Nullable String cursor) {
    try {
      return cursor == null || cursor.isEmpty() ? Long.MAX_VALUE : Long.parseLong(cursor);
    } catch (NumberFormatException e) {
      throw Refusal.invalid("web.bad-cursor");
    }
  }

  public <R> Listing<R> map(Function<T, R> mapping) {
    return new Listing<>(items.stream().map(mapping).toList(), next);
  }
}
