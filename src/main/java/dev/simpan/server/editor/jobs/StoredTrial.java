package dev.simpan.server.editor.jobs;

import dev.simpan.core.explain.Readiness;
import dev.simpan.core.judge.SolutionTable;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.server.publishing.FaultLists;
import dev.simpan.server.stored.JsonFormat;
import dev.simpan.server.stored.StoredFindings;
import dev.simpan.server.stored.StoredMessage;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What running a whole working copy has shown.
 *
 * @param tests the columns of the table
 * @param testCount of the sound tests, with those that have no column
 * @param suggestedMs 0 until a right solution has run
 * @param unreached the bounds of the input format that no test reaches
 * @param explained null until that has been tried
 */
public record StoredTrial(
    StoredFindings findings,
    List<Sample> samples,
    List<String> tests,
    int testCount,
    List<Solution> solutions,
    int suggestedMs,
    List<StoredMessage> unreached,
    @Nullable Boolean explained,
    List<StoredMessage> explanation) {

  public record Sample(String input, String answer, boolean cut) {}

  public record Timing(Verdict verdict, int timeMs) {}

  /** Its remarks are all errors. */
  public record Solution(
      String name,
      ExpectedVerdict promise,
      boolean kept,
      List<Timing> runs,
      StoredFindings remarks) {
    static Solution of(SolutionTable.Row row) {
      return new Solution(
          row.name(),
          row.promise(),
          row.kept(),
          JsonFormat.each(row.cells(), cell -> new Timing(cell.verdict(), cell.timeMs())),
          StoredFindings.of(FaultLists.shortened(new Findings(row.remarks(), List.of()))));
    }

    public String fileName() {
      return EntryNames.fileOf(name);
    }

    public int slowestMs() {
      return runs.stream().mapToInt(Timing::timeMs).max().orElse(0);
    }

    public boolean caught() {
      return runs.stream().anyMatch(run -> run.verdict() != Verdict.AC);
    }
  }

  public List<Solution> surprises() {
    return solutions.stream().filter(solution -> !solution.kept()).toList();
  }

  /** Whether the solution that gives the answers disagrees with some that are there already. */
  public boolean disputesAnswers() {
    boolean differs =
        findings.restore().errors().stream()
            .anyMatch(error -> error.message().key().equals("intake.answer-differs"));
    return differs
        || solutions.stream()
            .filter(solution -> solution.promise() == ExpectedVerdict.ACCEPTED)
            .limit(1)
            .flatMap(solution -> solution.runs().stream())
            .anyMatch(run -> run.verdict() == Verdict.WA);
  }

  StoredTrial with(List<SolutionTable.Row> rows) {
    return new StoredTrial(
        findings,
        samples,
        tests,
        testCount,
        JsonFormat.each(rows, Solution::of),
        SolutionTable.suggestedLimitMs(rows),
        unreached,
        explained,
        explanation);
  }

  StoredTrial with(Readiness readiness) {
    var said = Stream.concat(readiness.summary().stream(), readiness.remarks().stream());
    return new StoredTrial(
        findings,
        samples,
        tests,
        testCount,
        solutions,
        suggestedMs,
        unreached,
        readiness.ready(),
        said.map(StoredMessage::of).toList());
  }
}
