package dev.simpan.server.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.RuleCoverage;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.text.Message;
import dev.simpan.server.database.PlainJson;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CoverageSummaryTest {
  @Test
  void itKeepsTheLeastCaughtRulesAndCountsTestsThatHaveNoColumn() {
    List<String> ids = IntStream.range(0, 1000).mapToObj(n -> "rule-" + n).toList();
    var rules = ids.stream().map(id -> new NamedMistake(id, Message.verbatim("hint"))).toList();
    // Rule n is caught by 999 - n tests.
    var tests =
        IntStream.range(0, 1000).mapToObj(n -> new RuleCoverage.Row("t", false, ids.subList(0, n)));

    var kept = CoverageSummary.of(new RuleCoverage(rules, tests.toList()), 200);

    assertThat(kept.tests()).hasSize(200);
    assertThat(kept.mistakes()).hasSize(1000 - kept.omittedRules()).hasSizeBetween(150, 300);
    assertThat(kept.mistakes().subList(0, 3)).map(kept::caughtBy).containsExactly(0L, 1L, 2L);
    assertThat(PlainJson.write(kept)).hasSizeLessThan(100_000);
  }
}
