package dev.simpan.server.catalog;

import java.util.List;

/** A test of a revision. Its input and answer are hashes of blobs. */
public record RevisionTest(
    String name, boolean sample, String input, String answer, List<String> checkerArguments) {
  /** Every result holds a fingerprint, so it has only the start of each hash. */
  private static final int KEPT_DIGITS = 16;

  public RevisionTest {
    checkerArguments = List.copyOf(checkerArguments);
  }

  /** Equal for tests that give every program the same result, whatever their names. */
  public String fingerprint() {
    String data = input.substring(0, KEPT_DIGITS) + answer.substring(0, KEPT_DIGITS);
    return checkerArguments.isEmpty()
        ? data
        : data + PackageKeys.hash(checkerArguments).substring(0, KEPT_DIGITS);
  }

  public RevisionTest asSample(boolean shown) {
    return new RevisionTest(name, shown, input, answer, checkerArguments);
  }

  public RevisionTest withDataOf(RevisionTest other) {
    return new RevisionTest(name, sample, other.input, other.answer, checkerArguments);
  }
}
