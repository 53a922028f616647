package dev.simpan.core.sandbox.box;

import java.time.Duration;

/**
 * The limits of one run, or of one call to a service.
 *
 * @param cpu of all threads and children together
 * @param wall not counting the time spent waiting for a core
 */
public record BoxLimits(Duration cpu, Duration wall, long outputBytes) {
  public BoxLimits {
    if (cpu.isNegative() || wall.isNegative() || outputBytes < 0) {
      throw new IllegalArgumentException("A limit cannot be negative");
    }
  }

  /** With a wall limit that only a sleeping or blocked program meets. */
  public static BoxLimits of(Duration cpu, long outputBytes) {
    return new BoxLimits(cpu, cpu.multipliedBy(2).plusSeconds(1), outputBytes);
  }
}
