package dev.simpan.server.run;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.TrialRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.upload.AnsweredInput;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionContents;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The task that takes a waiting run to its outcome. */
@Singleton
class RunTask implements Task {
  /** A learner waits for it just as for a submission, so it stands in the same line. */
  static final TaskType TYPE = new TaskType("run", Lane.SUBMISSIONS, 0);

  private static final int MAX_SAMPLES = 10;
  private static final int KEPT_TEXT_BYTES = 64 * 1024;

  private final Runs runs;
  private final RevisionContents contents;
  private final PackageCache packages;
  private final RunReplays replays;

  RunTask(Runs runs, RevisionContents contents, PackageCache packages, RunReplays replays) {
    this.runs = runs;
    this.contents = contents;
    this.packages = packages;
    this.replays = replays;
  }

  @Override
  public TaskType type() {
    return TYPE;
  }

  @Override
  public Next run(long id, JudgeCore core) throws IOException, InterruptedException {
    Runs.Job job = runs.begin(id).orElse(null);
    if (job != null) {
      RunOutcome first = outcome(job, core);
      // The cache may have been deleted under it, and asking for the problem again mends that.
      boolean failed = first.deciding().trial().judgement().verdict() == Verdict.JE;
      runs.finish(id, failed ? outcome(job, core) : first);
    }
    return Next.DONE;
  }

  @Override
  public void giveUp(long id) {
    runs.finish(id, RunOutcome.judgeError());
  }

  @Override
  public void requeued(long id) {
    runs.requeued(id);
  }

  private RunOutcome outcome(Runs.Job job, JudgeCore core)
      throws IOException, InterruptedException {
    RevisionContent content = contents.of(job.revisionId());
    return job.order().input().isPresent()
        ? onInput(core, content, job.order())
        : onSamples(core, content, job.order().source());
  }

  private RunOutcome onSamples(JudgeCore core, RevisionContent content, Source source)
      throws IOException, InterruptedException {
    var samples = content.tests().stream().filter(RevisionTest::sample).limit(MAX_SAMPLES).toList();
    Problem problem = packages.problem(content, samples);
    var cases = new ArrayList<RunOutcome.Case>();
    for (TrialRun trial : core.judge().tryOutTests(problem, source, Priority.SUBMISSION)) {
      TestCase test = problem.tests().get(cases.size());
      cases.add(
          problem.definition().isInteractive()
              ? new RunOutcome.Case(cases.size() + 1, "", "", List.of(), trial, true)
              : new RunOutcome.Case(
                  cases.size() + 1,
                  head(test.input()),
                  head(test.answer()),
                  List.of(),
                  trial,
                  false));
    }
    RunOutcome.Case deciding = new RunOutcome(cases, null).deciding();
    Path input = problem.tests().get(deciding.sample() - 1).input();
    return new RunOutcome(cases, deciding.ran() ? replays.of(core, problem, input) : null);
  }

  private RunOutcome onInput(JudgeCore core, RevisionContent content, Runs.Order order)
      throws IOException, InterruptedException {
    Problem problem = packages.problem(content, List.of());
    try (var work = core.sandbox().newFolder()) {
      Path raw = Files.write(work.path().resolve("typed"), order.input().orElseThrow());
      var definition = problem.definition().withLimits(problem.limits());
      AnsweredInput answered =
          core.intake().answer(definition, raw, work.path(), Priority.SUBMISSION);
      Path input = answered.input();
      Path answer = answered.answer();
      TrialRun trial =
          core.judge().tryOut(problem, order.source(), input, answer, Priority.SUBMISSION);
      var only =
          new RunOutcome.Case(
              0,
              head(input),
              answer == null ? null : head(answer),
              remarks(answered),
              trial,
              false);
      boolean replayed = order.replayed() && answer != null && only.ran();
      return new RunOutcome(List.of(only), replayed ? replays.of(core, problem, input) : null);
    }
  }

  private static List<Message> remarks(AnsweredInput answered) {
    var remarks = new ArrayList<Message>();
    Findings findings = answered.findings();
    for (Fault fault : findings.sound() ? findings.warnings() : findings.errors()) {
      remarks.add(
          fault.line() > 0
              ? fault.message().within("trial.input-line", fault.line())
              : fault.message());
    }
    return remarks;
  }

  private static String head(Path file) throws IOException {
    return SafeText.head(file, KEPT_TEXT_BYTES);
  }
}
