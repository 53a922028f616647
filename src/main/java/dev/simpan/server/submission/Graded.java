package dev.simpan.server.submission;

import dev.simpan.core.judge.Judgement;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.StoredTest;
import java.util.Optional;

/** A judgement together with the tests that its numbers refer to. */
public record Graded(Judgement judgement, Content content) {
  public Optional<StoredTest> failingTest() {
    return Optional.ofNullable(judgement.failure())
        .flatMap(failure -> content.test(failure.testNumber()));
  }
}
