package dev.simpan.server.analysis;

import dev.simpan.core.explain.RuleCoverage;
import dev.simpan.core.problem.engine.NamedMistake;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * As much of a {@link RuleCoverage} as a page shows.
 *
 * @param caughtLater for each rule, how many of the tests after {@code tests} catch it
 * @param omittedRules how many more rules there are, of those that the most tests catch
 */
public record CoverageSummary(
    List<NamedMistake> mistakes,
    List<RuleCoverage.Row> tests,
    Map<String, Long> caughtLater,
    int omittedRules) {
  /** In characters. With 200 columns and short ids, that is about 200 rules. */
  private static final int MAX_WEIGHT = 1_500_000;

  private static final int CELL_WEIGHT = 20;
  private static final int ROW_WEIGHT = 1_000;

  static CoverageSummary of(RuleCoverage whole, int maxColumns) {
    int columns = Math.min(maxColumns, whole.tests().size());
    Map<String, Long> everywhere = catches(whole.tests());
    var leastCaughtFirst =
        Comparator.<NamedMistake>comparingLong(rule -> everywhere.getOrDefault(rule.id(), 0L));
    var kept = new ArrayList<NamedMistake>();
    long room = MAX_WEIGHT;
    for (NamedMistake rule : whole.mistakes().stream().sorted(leastCaughtFirst).toList()) {
      room -= ROW_WEIGHT + (columns + 1L) * (CELL_WEIGHT + rule.id().length());
      room -= rule.hint().arguments().stream().mapToInt(String::length).sum();
      if (room >= 0) {
        kept.add(rule);
      }
    }
    Set<String> ids = kept.stream().map(NamedMistake::id).collect(Collectors.toSet());
    var later = catches(whole.tests().subList(columns, whole.tests().size()));
    later.keySet().retainAll(ids);
    return new CoverageSummary(
        kept,
        whole.tests().stream().limit(columns).map(test -> only(ids, test)).toList(),
        later,
        whole.mistakes().size() - kept.size());
  }

  long caughtBy(NamedMistake rule) {
    return tests.stream().filter(test -> test.caught().contains(rule.id())).count()
        + caughtLater.getOrDefault(rule.id(), 0L);
  }

  private static Map<String, Long> catches(List<RuleCoverage.Row> tests) {
    var counts = new HashMap<String, Long>();
    tests.forEach(test -> test.caught().forEach(id -> counts.merge(id, 1L, Long::sum)));
    return counts;
  }

  private static RuleCoverage.Row only(Set<String> ids, RuleCoverage.Row test) {
    return new RuleCoverage.Row(
        test.test(), test.sample(), test.caught().stream().filter(ids::contains).toList());
  }
}
