package dev.simpan.server.explanation;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.explain.Coverage;
import dev.simpan.core.problem.engine.Mistake;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * As much of a {@link Coverage} as a page shows. A stored whole one reads as this too.
 *
 * @param caughtLater for each rule, how many of the tests after {@code tests} catch it
 * @param omittedRules how many more rules there are, of those that the most tests catch
 */
public record RuleCoverage(
    List<Mistake> mistakes,
    List<Coverage.Row> tests,
    @Nullable Map<String, Long> caughtLater,
    int omittedRules) {
  /** In characters. With 200 columns and short ids, that is about 200 rules. */
  private static final int MAX_WEIGHT = 1_500_000;

  private static final int CELL_WEIGHT = 20;
  private static final int ROW_WEIGHT = 1_000;

  static RuleCoverage of(Coverage whole, int maxColumns) {
    int columns = Math.min(maxColumns, whole.tests().size());
    Map<String, Long> everywhere = catches(whole.tests());
    var leastCaughtFirst =
        Comparator.<Mistake>comparingLong(rule -> everywhere.getOrDefault(rule.id(), 0L));
    var kept = new ArrayList<Mistake>();
    long room = MAX_WEIGHT;
    for (Mistake rule : whole.mistakes().stream().sorted(leastCaughtFirst).toList()) {
      room -= ROW_WEIGHT + (columns + 1L) * (CELL_WEIGHT + rule.id().length());
      room -= rule.hint().arguments().stream().mapToInt(String::length).sum();
      if (room >= 0) {
        kept.add(rule);
      }
    }
    Set<String> ids = kept.stream().map(Mistake::id).collect(Collectors.toSet());
    var later = catches(whole.tests().subList(columns, whole.tests().size()));
    later.keySet().retainAll(ids);
    return new RuleCoverage(
        kept,
        whole.tests().stream().limit(columns).map(test -> only(ids, test)).toList(),
        later,
        whole.mistakes().size() - kept.size());
  }

  long caughtBy(Mistake rule) {
    return tests.stream().filter(test -> test.caught().contains(rule.id())).count()
        + requireNonNullElse(caughtLater, Map.<String, Long>of()).getOrDefault(rule.id(), 0L);
  }

  private static Map<String, Long> catches(List<Coverage.Row> tests) {
    var counts = new HashMap<String, Long>();
    tests.forEach(test -> test.caught().forEach(id -> counts.merge(id, 1L, Long::sum)));
    return counts;
  }

  private static Coverage.Row only(Set<String> ids, Coverage.Row test) {
    return new Coverage.Row(
        test.test(), test.sample(), test.caught().stream().filter(ids::contains).toList());
  }
}
