package dev.simpan.server.submission;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestPlan;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.score.Scoring;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.catalog.RevisionTest;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Judges a program on a stored revision. */
@Singleton
public class RevisionJudge {
  private final PackageCache packages;
  private final RevisionContents contents;

  RevisionJudge(PackageCache packages, RevisionContents contents) {
    this.packages = packages;
    this.contents = contents;
  }

  /** The submission's current judgement, if it has one. Call it in a transaction. */
  public Optional<JudgedRevision> current(Submission submission) {
    return Optional.ofNullable(submission.judgementId)
        .map(JudgementEntity::get)
        .map(stored -> stored.on(contents.of(submission.revisionId)));
  }

  /** Runs all that its plan asks for. */
  Judgement grade(
      JudgeCore core,
      Source source,
      RevisionContent content,
      Priority priority,
      Consumer<TestResult> progress)
      throws IOException, InterruptedException {
    Scoring scoring = packages.scoring(content);
    return complete(
        core, source, content, () -> new TestPlan(content.slots(), scoring), priority, progress);
  }

  /** Runs only what the difference between two revisions can affect, in the background. */
  public Judgement regrade(
      JudgeCore core, Source source, JudgedRevision before, RevisionContent target)
      throws IOException, InterruptedException {
    Scoring scoring = packages.scoring(target);
    Supplier<TestPlan> plans = () -> Regrading.plan(before, target, scoring);
    TestPlan plan = plans.get();
    if (before.judgement().verdict() == Verdict.CE) {
      return plan.withoutPoints(before.judgement());
    }
    return plan.isSettled()
        ? plan.judgement(before.judgement().toolchain())
        : complete(core, source, target, plans, Priority.BACKGROUND, result -> {});
  }

  private Judgement complete(
      JudgeCore core,
      Source source,
      RevisionContent content,
      Supplier<TestPlan> plans,
      Priority priority,
      Consumer<TestResult> progress)
      throws IOException, InterruptedException {
    TestPlan plan = plans.get();
    Judgement first = core.judge().complete(plan, fetch(plan, content), source, priority, progress);
    if (first.verdict() != Verdict.JE) {
      return first;
    }
    // The cache may have been deleted under it, and fetching the problem again mends that.
    TestPlan again = plans.get();
    return core.judge().complete(again, fetch(again, content), source, priority, progress);
  }

  private Problem fetch(TestPlan plan, RevisionContent content) throws IOException {
    Map<String, RevisionTest> tests = content.testsById();
    var cases = new ArrayList<TestCase>();
    for (String id : plan.next()) {
      cases.add(packages.testCase(requireNonNull(tests.get(id))).withId(id));
    }
    return new Problem(packages.definition(content), content.settings().limits(), cases);
  }
}
