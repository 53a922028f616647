package dev.simpan.server.catalog;

import dev.simpan.server.database.StoredJson;
import java.util.List;

/** A test of a revision. Its input and answer are hashes of blobs. */
public record StoredTest(
    String name, boolean sample, String input, String answer, List<String> checkerArguments) {
  public StoredTest {
    checkerArguments = List.copyOf(checkerArguments);
  }

  /** Equal for tests that give every program the same result, whatever their names. */
  public String substance() {
    return input + answer + StoredJson.write(checkerArguments);
  }

  public StoredTest asSample(boolean shown) {
    return new StoredTest(name, shown, input, answer, checkerArguments);
  }

  public StoredTest withDataOf(StoredTest other) {
    return new StoredTest(name, sample, other.input, other.answer, checkerArguments);
  }
}
