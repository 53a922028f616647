package dev.simpan.server.analysis;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.server.catalog.RevisionTest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which tests catch which wrong rules and which wrong submissions.
 *
 * @param tests the columns, which are the first tests of a problem that has very many
 * @param rules those that the fewest tests catch first
 */
public record CatchMatrix(
    List<RevisionTest> tests,
    CachedAnalysis<CoverageSummary> coverage,
    List<Rule> rules,
    List<ProgramRow> programs) {

  /**
   * A wrong rule of the engine.
   *
   * @param caughtBy how many tests catch it, with those that have no column
   */
  public record Rule(NamedMistake mistake, long caughtBy, List<Boolean> cells) {}

  /** A real submission that is known to be wrong. */
  public record ProgramRow(
      long id, String author, Verdict verdict, CachedAnalysis<Verdicts> analysis) {
    public @Nullable Verdicts verdicts() {
      return analysis.result();
    }
  }

  /** One for each column. */
  public record Verdicts(List<Verdict> cells) {
    public long caughtBy() {
      return cells.stream().filter(verdict -> verdict != Verdict.AC).count();
    }
  }

  static CatchMatrix of(
      List<RevisionTest> tests,
      CachedAnalysis<CoverageSummary> coverage,
      List<ProgramRow> programs) {
    CoverageSummary known = coverage.result();
    return new CatchMatrix(
        tests, coverage, known == null ? List.of() : rules(known, tests.size()), programs);
  }

  public List<Rule> uncaught() {
    return rules.stream().filter(rule -> rule.caughtBy() == 0).toList();
  }

  public int omittedRules() {
    CoverageSummary known = coverage.result();
    return known == null ? 0 : known.omittedRules();
  }

  public boolean complete() {
    return !coverage.pending() && programs.stream().noneMatch(row -> row.analysis().pending());
  }

  private static List<Rule> rules(CoverageSummary coverage, int columns) {
    var rules = new ArrayList<Rule>();
    for (NamedMistake mistake : coverage.mistakes()) {
      List<Boolean> cells =
          coverage.tests().stream()
              .limit(columns)
              .map(test -> test.caught().contains(mistake.id()))
              .toList();
      rules.add(new Rule(mistake, coverage.caughtBy(mistake), cells));
    }
    rules.sort(Comparator.comparingLong(Rule::caughtBy));
    return rules;
  }
}
