package dev.simpan.core.problem.archive;

/** How large one upload may be, all its files together. */
public record UploadLimits(long sentBytes, long unpackedBytes, int files) {
  public static final UploadLimits DEFAULT = new UploadLimits(512L << 20, 2L << 30, 20_000);
}
