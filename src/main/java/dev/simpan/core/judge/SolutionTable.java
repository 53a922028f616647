package dev.simpan.core.judge;

import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.ExampleSubmission;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Each of a package's solutions against each test. Unlike a judgement, it goes on after a failure.
 */
public final class SolutionTable {
  private static final Message STAGE = Message.of("verify.stage-examples");

  /** A right solution may run past the limit, so that a better limit can be suggested. */
  private static final int SPARE_MS = 10_000;

  private static final int MOST_TIMEOUTS = 2;
  private static final int TIME_FACTOR = 3;
  private static final int TIME_STEP_MS = 500;
  private static final int LEAST_LIMIT_MS = 1000;

  public record Cell(Verdict verdict, int timeMs) {}

  /**
   * One solution.
   *
   * @param cells for the first tests. The rest were not run
   * @param remarks why it does not run, or the error and line of its first crash
   * @param neededMs its slowest run, less its language's multiplier
   */
  public record Row(
      String name, ExpectedVerdict promise, List<Cell> cells, List<Fault> remarks, int neededMs) {
    public boolean kept() {
      var failures =
          cells.stream().map(Cell::verdict).filter(verdict -> verdict != Verdict.AC).toList();
      return !cells.isEmpty()
          && (failures.isEmpty()
              ? ExampleJudge.keeps(promise, Verdict.AC)
              : failures.stream().anyMatch(verdict -> ExampleJudge.keeps(promise, verdict)));
    }
  }

  private final JudgeCore core;
  private final Problem problem;

  public SolutionTable(JudgeCore core, Problem problem) {
    this.core = core;
    this.problem = problem;
  }

  /** Three times what the slowest right solution needs. Zero if none has run. */
  public static int suggestedLimitMs(List<Row> rows) {
    return rows.stream()
        .filter(row -> row.promise() == ExpectedVerdict.ACCEPTED && !row.cells().isEmpty())
        .mapToInt(
            row ->
                Math.max(
                    LEAST_LIMIT_MS,
                    (TIME_FACTOR * row.neededMs() / TIME_STEP_MS + 1) * TIME_STEP_MS))
        .max()
        .orElse(0);
  }

  public Row row(ExampleSubmission example, ProgressListener progress)
      throws IOException, InterruptedException {
    var cells = new ArrayList<Cell>();
    var remarks = new ArrayList<Fault>();
    int neededMs = 0;
    try {
      Program program = core.programs().program(example.path(), Priority.BACKGROUND);
      long limitMs = program.language().timeLimit(problem.limits().timeMs()).toMillis();
      Problem allowed = example.expected() == ExpectedVerdict.ACCEPTED ? withSpareTime() : problem;
      for (TestCase test : problem.tests()) {
        if (cells.stream().filter(cell -> cell.verdict() == Verdict.TLE).count() == MOST_TIMEOUTS) {
          break;
        }
        progress.report(STAGE, cells.size(), problem.tests().size());
        TestRun run = core.judge().runner().run(allowed, program, test, Priority.BACKGROUND);
        int timeMs = run.run().timeMs();
        cells.add(new Cell(timeMs > limitMs ? Verdict.TLE : run.verdict(), timeMs));
        neededMs = Math.max(neededMs, (int) (timeMs / program.language().timeMultiplier()));
        if (run.verdict() == Verdict.RE && remarks.isEmpty()) {
          Stream.concat(run.run().notes().stream(), run.details().stream())
              .forEach(said -> remarks.add(new Fault(test.name(), run.run().crashLine(), said)));
        }
      }
    } catch (ProblemException e) {
      remarks.add(new Fault("", 0, e.reason()));
    }
    return new Row(example.name(), example.expected(), cells, remarks, neededMs);
  }

  private Problem withSpareTime() {
    Limits limits = problem.limits();
    var spare =
        new Limits(Math.max(limits.timeMs(), SPARE_MS), limits.memoryMiB(), limits.outputMiB());
    return new Problem(problem.definition(), spare, problem.tests());
  }
}
