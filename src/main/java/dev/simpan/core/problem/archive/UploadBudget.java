package dev.simpan.core.problem.archive;

import dev.simpan.core.problem.fault.ProblemException;

/** Counts one upload against its limits. Files are counted before any of them is unpacked. */
public final class UploadBudget {
  private final UploadLimits limits;
  private long sentBytes;
  private long unpackedBytes;
  private int files;
  private boolean spent;

  public UploadBudget(UploadLimits limits) {
    this.limits = limits;
  }

  public void countSent(long bytes) throws ProblemException {
    sentBytes += bytes;
    if (sentBytes > limits.sentBytes()) {
      throw refusal("archive.too-large", limits.sentBytes() >> 20);
    }
  }

  public void countFile(long bytes) throws ProblemException {
    if (++files > limits.files()) {
      throw tooManyFiles();
    }
    if (bytes < 0 || bytes > limits.unpackedBytes() - unpackedBytes) {
      throw refusal("archive.unpacks-too-large", limits.unpackedBytes() >> 20);
    }
    unpackedBytes += bytes;
  }

  /** Whether a limit was passed, after which nothing more should be read. */
  public boolean isSpent() {
    return spent;
  }

  public int maxFiles() {
    return limits.files();
  }

  ProblemException tooManyFiles() {
    return refusal("archive.too-many-files", limits.files());
  }

  private ProblemException refusal(String messageKey, long limit) {
    spent = true;
    return new ProblemException(messageKey, limit);
  }
}
