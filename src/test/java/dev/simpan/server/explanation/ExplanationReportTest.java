package dev.simpan.server.explanation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.explain.SideBySide;
import dev.simpan.core.judge.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExplanationReportTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 150, 2500, 4999})
  void longOutputsAreShownAroundTheirFirstDifference(int wrongLine) {
    var lines = new ArrayList<>(Collections.nCopies(5000, "1"));
    String expected = String.join("\n", lines);
    lines.set(wrongLine, "2");
    var found =
        new Counterexample(
            "input", expected, String.join("\n", lines), Verdict.WA, List.of(), 0, null, null);
    var explanation = new Explanation(Explanation.Status.FOUND, 1, found);

    var report = new ExplanationReport(1, "slug", Verdict.WA, SearchStatus.FOUND, explanation);

    assertThat(report.sides().rows()).hasSize(200).anyMatch(SideBySide.Row::differs);
    assertThat(report.sidesCut()).isTrue();
  }
}
