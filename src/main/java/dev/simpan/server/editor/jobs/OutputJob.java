package dev.simpan.server.editor.jobs;

import dev.simpan.core.judge.Judge;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.compare.CheckerResult;
import dev.simpan.core.problem.compare.Difference;
import dev.simpan.core.problem.edit.DraftTest;
import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.stored.StoredMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Tries one output against the problem's way of comparing. */
public final class OutputJob {
  public static final List<String> FIELDS = List.of("input", "answer", "output");
  private static final int SHOWN_BYTES = 4096;

  private OutputJob() {}

  static void run(JobRun<StoredRuling> job, JobRun.Material material)
      throws ProblemException, IOException, InterruptedException {
    JudgeCore core = material.core();
    Problem problem = material.edited().withoutTests();
    Path input = write(job, "input", material);
    Path answer = write(job, "answer", material);
    if (job.asked("answer").isBlank()) {
      var typed =
          new DraftTest(
              "",
              /* sample= */ true,
              input,
              null,
              Judge.ownTest(problem, input, answer).checkerArguments(),
              /* stored= */ false);
      var log = new FaultLog();
      List<TestCase> solved =
          core.draftCheck().canCompare(problem.definition(), log)
              ? core.draftCheck()
                  .tests(problem.definition(), List.of(typed), material.folder(), log, job)
              : List.of();
      if (solved.isEmpty()) {
        throw new ProblemException(log.findings().errors().stream().map(Fault::message).toList());
      }
      answer = solved.get(0).answer();
    }
    CheckerResult result =
        core.checkers()
            .check(
                problem.definition(),
                Judge.ownTest(problem, input, answer),
                write(job, "output", material),
                Priority.BACKGROUND);
    var remarks =
        Stream.concat(
            Stream.ofNullable(result.difference()).map(Difference::message),
            result.remarks().stream());
    job.finish(
        new StoredRuling(
            result.accepted(),
            SafeText.head(answer, SHOWN_BYTES),
            remarks.map(StoredMessage::of).toList()));
  }

  private static Path write(JobRun<?> job, String field, JobRun.Material material)
      throws IOException {
    String text = job.asked(field);
    return Files.writeString(
        material.folder().resolve(field),
        text.isEmpty() || text.endsWith("\n") ? text : text + "\n");
  }
}
