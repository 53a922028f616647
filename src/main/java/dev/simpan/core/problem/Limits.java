package dev.simpan.core.problem;

/** What a submission may use on one test, before its language's time multiplier. */
public record Limits(int timeMs, int memoryMiB, int outputMiB) {
  public static final int DEFAULT_OUTPUT_MIB = 8;

  public long outputBytes() {
    return (long) outputMiB << 20;
  }
}
