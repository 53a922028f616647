package dev.simpan.server.editor.jobs;

import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.format.BoundCoverage;
import dev.simpan.core.format.InputFormat;
import dev.simpan.core.format.model.FormatBound;
import dev.simpan.core.judge.SolutionTable;
import dev.simpan.core.problem.ExampleSubmission;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.reference.AuthoredFormat;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.catalog.StatementViews;
import dev.simpan.server.parts.EditedProblem;
import dev.simpan.server.publishing.FaultLists;
import dev.simpan.server.stored.StoredFindings;
import dev.simpan.server.stored.StoredMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;

/**
 * Checks the tests, runs every solution on them, and tries whether learners will get explanations.
 */
final class TrialJob {
  private static final int MAX_COLUMNS = 60;
  private static final int MAX_SAMPLE_BYTES = 4096;

  /** Other admins' checks wait in the same line, so no further solution begins after this. */
  private static final Duration TABLE_TIME = Duration.ofSeconds(90);

  private TrialJob() {}

  static void run(JobRun<StoredTrial> job, JobRun.Material material)
      throws ProblemException, IOException, InterruptedException {
    EditedProblem edited = material.edited();
    Problem whole = edited.problem(job).orElseGet(edited::withoutTests);
    Problem shown = whole.withTests(columns(whole));
    var trial =
        new StoredTrial(
            StoredFindings.of(FaultLists.shortened(material.log().findings())),
            samples(whole),
            shown.tests().stream().map(TestCase::name).toList(),
            whole.tests().size(),
            List.of(),
            0,
            unreached(edited, job),
            null,
            List.of());
    job.show(trial);
    var rows = new ArrayList<SolutionTable.Row>();
    var budget = new SearchBudget(material.core().sandbox().slots(), TABLE_TIME);
    for (ExampleSubmission example : whole.definition().examples()) {
      if (budget.isLeft()) {
        rows.add(new SolutionTable(material.core(), shown).row(example, job));
        // With no test to run on, a solution has a row only to say that it does not compile.
        rows.removeIf(row -> row.cells().isEmpty() && row.remarks().isEmpty());
        job.show(trial.with(rows));
      }
    }
    job.announce(Message.of("readiness.checking"), 0, 0);
    job.finish(trial.with(rows).with(new Explainer(material.core()).readiness(whole)));
  }

  /** Of many tests, the first ones and the largest. */
  private static List<TestCase> columns(Problem problem) {
    var chosen = new HashSet<>(problem.tests().stream().limit(MAX_COLUMNS / 2).toList());
    for (TestCase test :
        problem.tests().stream()
            .sorted(Comparator.comparingLong(each -> -each.input().toFile().length()))
            .toList()) {
      if (chosen.size() < MAX_COLUMNS) {
        chosen.add(test);
      }
    }
    return problem.tests().stream().filter(chosen::contains).toList();
  }

  private static List<StoredTrial.Sample> samples(Problem problem) throws IOException {
    var samples = new ArrayList<StoredTrial.Sample>();
    for (TestCase test : problem.samples().stream().limit(StatementViews.MAX_SAMPLES).toList()) {
      boolean cut =
          Math.max(Files.size(test.input()), Files.size(test.answer())) > MAX_SAMPLE_BYTES;
      samples.add(
          new StoredTrial.Sample(
              SafeText.head(test.input(), MAX_SAMPLE_BYTES),
              SafeText.head(test.answer(), MAX_SAMPLE_BYTES),
              cut));
    }
    return samples;
  }

  private static List<StoredMessage> unreached(EditedProblem edited, ProgressListener progress)
      throws IOException {
    BoundCoverage coverage =
        AuthoredFormat.of(edited.definition(), new FaultLog())
            .map(InputFormat::newCoverage)
            .orElse(null);
    if (coverage == null) {
      return List.of();
    }
    for (Path input : edited.inputs()) {
      if (!coverage.unreached().isEmpty()) {
        progress.report(Message.of("intake.stage-checking"), 0, 0);
        coverage.read(input);
      }
    }
    return coverage.unreached().stream()
        .map(FormatBound::description)
        .distinct()
        .map(StoredMessage::of)
        .toList();
  }
}
