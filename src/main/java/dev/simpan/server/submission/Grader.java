package dev.simpan.server.submission;

import dev.simpan.core.judge.Judge;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Referee;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.Contents;
import dev.simpan.server.catalog.PackageCache;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Judges a program on a stored revision. */
@Singleton
public class Grader {
  private final PackageCache packages;
  private final Contents contents;

  Grader(PackageCache packages, Contents contents) {
    this.packages = packages;
    this.contents = contents;
  }

  /** The submission's current judgement, if it has one. Call it in a transaction. */
  public Optional<Graded> current(Submission submission) {
    return Optional.ofNullable(submission.judgementId)
        .map(StoredJudgement::get)
        .map(stored -> new Graded(stored.judgement(), contents.of(submission.revisionId)));
  }

  /** Runs every test up to the first that fails. */
  Judgement grade(
      Referee referee,
      Source source,
      Content content,
      Priority priority,
      Consumer<TestResult> progress)
      throws IOException, InterruptedException {
    Judge judge = referee.judge();
    Judgement first =
        judge.judge(packages.problem(content, content.tests()), source, priority, progress);
    // The cache may have been deleted under it, and asking for the problem again mends that.
    return first.verdict() == Verdict.JE
        ? judge.judge(packages.problem(content, content.tests()), source, priority, progress)
        : first;
  }

  /** Runs only what the difference between two revisions can affect, in the background. */
  public Judgement regrade(Referee referee, Source source, Graded before, Content target)
      throws IOException, InterruptedException {
    return switch (before.judgement().verdict()) {
      case CE -> before.judgement();
      case JE -> grade(referee, source, target, Priority.BACKGROUND, result -> {});
      default -> {
        var regrading = new Regrading(before, target);
        var tests = regrading.testsToRun();
        yield tests.isEmpty()
            ? regrading.carriedOver()
            : regrading.mergedWith(
                grade(referee, source, target.withTests(tests), Priority.BACKGROUND, result -> {}));
      }
    };
  }
}
