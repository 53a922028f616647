package dev.simpan.server.explanation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.Coverage;
import dev.simpan.core.problem.engine.Mistake;
import dev.simpan.core.text.Message;
import dev.simpan.server.database.StoredJson;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RuleCoverageTest {
  @Test
  void itKeepsTheLeastCaughtRulesAndCountsTestsThatHaveNoColumn() {
    List<String> ids = IntStream.range(0, 1000).mapToObj(n -> "rule-" + n).toList();
    var rules = ids.stream().map(id -> new Mistake(id, Message.verbatim("hint"))).toList();
    // Rule n is caught by 999 - n tests.
    var tests =
        IntStream.range(0, 1000).mapToObj(n -> new Coverage.Row("t", false, ids.subList(0, n)));

    var kept = RuleCoverage.of(new Coverage(rules, tests.toList()), 200);

    assertThat(kept.tests()).hasSize(200);
    assertThat(kept.mistakes()).hasSize(1000 - kept.omittedRules()).hasSizeBetween(150, 300);
    assertThat(kept.mistakes().subList(0, 3)).map(kept::caughtBy).containsExactly(0L, 1L, 2L);
    assertThat(StoredJson.write(kept)).hasSizeLessThan(100_000);
  }
}
