package dev.simpan.server.submission;

import dev.simpan.core.judge.Judgement;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionTest;
import java.util.Optional;

/** A judgement together with the tests that its results name. */
public record JudgedRevision(Judgement judgement, RevisionContent content) {
  public Optional<RevisionTest> failingTest() {
    return judgement.failedTest().map(result -> content.testsById().get(result.test()));
  }
}
