package dev.simpan.core.explain.growth;

import dev.simpan.core.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * How a program's time grows with its input.
 *
 * @param points in rising size. Only the last can be over the limit
 * @param limitMs for the program's language
 */
public record Growth(List<Point> points, int limitMs) {
  public static final Growth NONE = new Growth(List.of(), 0);

  /** Beyond the time for starting, which is that of the quickest run. Less is mostly noise. */
  private static final int MEASURABLE_MS = 25;

  private static final double LEAST_SIZE_RATIO = 1.5;
  private static final double ABOUT_LINEAR = 2.5;
  private static final double BEYOND_CUBIC = 12;

  /**
   * One input.
   *
   * @param timeMs where it was stopped, if it is over the limit
   * @param referenceMs an accepted solution's, or null if there is none
   */
  public record Point(
      long inputBytes, int timeMs, @Nullable Integer referenceMs, boolean overLimit) {}

  public Growth {
    points = List.copyOf(points);
  }

  /** What the curve suggests. Empty where it says too little. */
  public Optional<Message> reading() {
    if (points.isEmpty()) {
      return Optional.empty();
    }
    Point last = points.get(points.size() - 1);
    List<Point> finished = points.stream().filter(point -> !point.overLimit()).toList();
    if (finished.isEmpty()) {
      return Optional.of(Message.of("growth.at-once"));
    }
    int start = finished.stream().mapToInt(Point::timeMs).min().orElseThrow();
    Point before = finished.get(finished.size() - 1);
    OptionalDouble measured = doubling(finished, start);
    if (measured.isPresent() && measured.getAsDouble() < BEYOND_CUBIC) {
      double factor = measured.getAsDouble();
      if (factor >= ABOUT_LINEAR) {
        return Optional.of(Message.of("growth.steep", Math.round(factor)));
      }
      return Optional.of(Message.of(last.overLimit() ? "growth.linear" : "growth.within-limit"));
    }
    if (!last.overLimit()) {
      return Optional.of(Message.of("growth.within-limit"));
    }
    // The stopped run would have taken longer still, so this is the least that the factor can be.
    return doubling(before, last, start) >= BEYOND_CUBIC
        ? Optional.of(
            Message.of("growth.leap", before.inputBytes(), before.timeMs(), last.inputBytes()))
        : Optional.empty();
  }

  /** By the last run, and the nearest before it that is clearly smaller. */
  private static OptionalDouble doubling(List<Point> finished, int start) {
    Point to = finished.get(finished.size() - 1);
    return finished.stream()
        .filter(from -> from.inputBytes() * LEAST_SIZE_RATIO <= to.inputBytes())
        .reduce((earlier, later) -> later)
        .filter(from -> from.timeMs() - start >= MEASURABLE_MS)
        .stream()
        .mapToDouble(from -> doubling(from, to, start))
        .findAny();
  }

  /** How many times as long twice the input takes. */
  private static double doubling(Point from, Point to, int start) {
    double times =
        (double) Math.max(1, to.timeMs() - start) / Math.max(MEASURABLE_MS, from.timeMs() - start);
    double sizes = (double) to.inputBytes() / Math.max(1, from.inputBytes());
    return Math.pow(2, Math.log(times) / Math.log(sizes));
  }
}
