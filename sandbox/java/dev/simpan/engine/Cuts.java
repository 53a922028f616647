package dev.simpan.engine;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Building blocks for {@link Engine#smaller}. */
public final class Cuts {
  private static final int CHARACTERS_OFFERED = 1 << 20;
  private static final int SLIDING_LENGTH = 4;

  private Cuts() {}

  /** The places from {@code from} up to, but without, {@code to}. */
  public record Span(int from, int to) {
    public int length() {
      return to - from;
    }

    public boolean contains(int place) {
      return from <= place && place < to;
    }

    public String cut(String text) {
      return text.substring(0, from) + text.substring(to);
    }

    public <T> List<T> cut(List<T> items) {
      var rest = new ArrayList<>(items);
      rest.subList(from, to).clear();
      return rest;
    }
  }

  /** The halves, quarters and eighths of so many places, while they are longer than a few. */
  public static Stream<Span> coarse(int count) {
    return tiles(count, count / 2, Math.max(count / 9, SLIDING_LENGTH));
  }

  /** The spans shorter than {@link #coarse} ones, down to every single place. */
  public static Stream<Span> fine(int count) {
    var sliding =
        IntStream.iterate(SLIDING_LENGTH, length -> length > 0, length -> length - 1)
            .boxed()
            .flatMap(
                length ->
                    IntStream.rangeClosed(0, count - length)
                        .mapToObj(from -> new Span(from, from + length)));
    return Stream.concat(tiles(count, count / 16, SLIDING_LENGTH), sliding);
  }

  /** Every span worth cutting, the longest first. */
  public static Stream<Span> spans(int count) {
    return Stream.concat(coarse(count), fine(count));
  }

  /** Numbers from {@code min} that are below {@code value}, the lowest first. */
  public static IntStream below(int value, int min) {
    return IntStream.of(min, min + 1, value / 2, value - 2, value - 1)
        .filter(lower -> min <= lower && lower < value)
        .sorted()
        .distinct();
  }

  /** The list with one of its items changed, for each item and each of its changes. */
  public static <T> Stream<List<T>> withOneChanged(List<T> all, Function<T, Stream<T>> changes) {
    return IntStream.range(0, all.size())
        .boxed()
        .flatMap(
            index ->
                changes
                    .apply(all.get(index))
                    .map(
                        changed -> {
                          var copy = new ArrayList<>(all);
                          copy.set(index, changed);
                          return copy;
                        }));
  }

  /**
   * The distinct inputs, in order. A large input has more cuts than anyone could try, so the list
   * ends at about a million characters and the rest are never built.
   */
  public static List<String> offer(Stream<String> inputs) {
    var offered = new LinkedHashSet<String>();
    var room = new AtomicInteger(CHARACTERS_OFFERED);
    // Unlike an iterator, takeWhile stops a flattened stream in the middle of one of its parts.
    inputs.takeWhile(input -> room.getAndAdd(-input.length()) > 0).forEachOrdered(offered::add);
    return List.copyOf(offered);
  }

  private static Stream<Span> tiles(int count, int longest, int tooShort) {
    return IntStream.iterate(longest, length -> length > tooShort, length -> length / 2)
        .boxed()
        .flatMap(
            length ->
                IntStream.iterate(count, to -> to > 0, to -> to - length)
                    .mapToObj(to -> new Span(Math.max(0, to - length), to)));
  }
}
