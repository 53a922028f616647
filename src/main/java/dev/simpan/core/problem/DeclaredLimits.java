package dev.simpan.core.problem;

import java.util.OptionalInt;

/**
 * The limits as a package states them.
 *
 * @param timeMs empty when it is to be derived from the accepted solutions
 * @param timeMultiplier a derived limit is this many times the slowest accepted solution's time
 * @param timeResolutionMs a derived limit is a multiple of this
 */
public record DeclaredLimits(
    OptionalInt timeMs, int memoryMiB, int outputMiB, double timeMultiplier, int timeResolutionMs) {

  public Limits withTime(int limitMs) {
    return new Limits(limitMs, memoryMiB, outputMiB);
  }

  public int deriveTimeMs(int slowestAcceptedMs) {
    int units = (int) Math.ceil(slowestAcceptedMs * timeMultiplier / timeResolutionMs);
    return Math.max(1, units) * timeResolutionMs;
  }
}
