package dev.simpan.core.problem;

import java.util.LinkedHashMap;
import java.util.Map;

/** What a submission may use on one test, before its language's time multiplier. */
public record Limits(int timeMs, int memoryMiB, int outputMiB) {
  public static final int DEFAULT_OUTPUT_MIB = 8;

  public long outputBytes() {
    return (long) outputMiB << 20;
  }

  /** As the {@code limits} of a 2025-09 {@code problem.yaml}. */
  public Map<String, Number> asSettings() {
    var settings = new LinkedHashMap<String, Number>();
    settings.put("time_limit", timeMs / 1000.0);
    if (timeMs % 1000 != 0) {
      // The format demands that the limit be a multiple of the resolution, by default a second.
      settings.put("time_resolution", timeMs / 1000.0);
    }
    settings.put("memory", memoryMiB);
    settings.put("output", outputMiB);
    return settings;
  }
}
