package dev.simpan.server.explanation;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.explain.growth.Growth;
import dev.simpan.core.text.Message;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Places a {@link Growth} in the picture of the tag {@code growth}. Both axes are linear and begin
 * at 0, so that a quadratic program shows as the curve that learners know.
 */
public record GrowthPlot(Growth growth) {
  private static final int LEFT = 64;
  private static final int WIDTH = 320;
  private static final int BOTTOM = 190;
  private static final int HEIGHT = 170;

  public record Dot(long x, long y, boolean overLimit) {}

  public List<Dot> own() {
    return growth.points().stream()
        .map(point -> dot(point, point.timeMs(), point.overLimit()))
        .toList();
  }

  public List<Dot> reference() {
    return growth.points().stream()
        .filter(point -> point.referenceMs() != null)
        .map(point -> dot(point, requireNonNull(point.referenceMs()), /* overLimit= */ false))
        .toList();
  }

  /** As the attribute {@code points} wants them. */
  public String line(List<Dot> dots) {
    return dots.stream().map(dot -> dot.x() + "," + dot.y()).collect(Collectors.joining(" "));
  }

  public long largestBytes() {
    return growth.points().get(growth.points().size() - 1).inputBytes();
  }

  public @Nullable Message reading() {
    return growth.reading().orElse(null);
  }

  /** The limit is the top, where a run that was stopped is drawn. */
  private Dot dot(Growth.Point point, int timeMs, boolean overLimit) {
    return new Dot(
        LEFT + WIDTH * point.inputBytes() / Math.max(1, largestBytes()),
        BOTTOM - (long) HEIGHT * Math.min(timeMs, growth.limitMs()) / growth.limitMs(),
        overLimit);
  }
}
