package dev.simpan.core.problem;

import java.util.OptionalInt;

/**
 * The limits as a package states them.
 *
 * @param timeMs empty when it is to be derived from the example submissions
 * @param timeMultiplier a derived limit is this many times the slowest timed example's time
 * @param slowMargin a slow example should take this many times the limit; 1 unless it is stated
 * @param timeResolutionMs a derived limit is a multiple of this
 */
public record DeclaredLimits(
    OptionalInt timeMs,
    int memoryMiB,
    int outputMiB,
    double timeMultiplier,
    double slowMargin,
    int timeResolutionMs) {

  public Limits withTime(int limitMs) {
    return new Limits(limitMs, memoryMiB, outputMiB);
  }

  DeclaredLimits replacedBy(Limits limits) {
    return new DeclaredLimits(
        OptionalInt.of(limits.timeMs()),
        limits.memoryMiB(),
        limits.outputMiB(),
        timeMultiplier,
        slowMargin,
        timeResolutionMs);
  }

  public int deriveTimeMs(int slowestAcceptedMs) {
    int units = (int) Math.ceil(slowestAcceptedMs * timeMultiplier / timeResolutionMs);
    return Math.max(1, units) * timeResolutionMs;
  }
}
