package dev.simpan.server.explanation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.explain.SideBySide;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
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

    assertThat(report.sides().rows()).hasSizeBetween(21, 200).anyMatch(SideBySide.Row::differs);
    assertThat(report.sidesCut()).isTrue();
  }

  @Property(seed = "1")
  void aWindowIsShortAndHoldsTheFirstDifference(
      @ForAll @IntRange(max = 30_000) int place,
      @ForAll @IntRange(min = 1, max = 12_000) int width) {
    String line = "😀".repeat(width) + "\n";
    String before = line.repeat(place / width) + "😀".repeat(place % width);

    var window = OutputWindow.around(before + "a" + line, before + "b" + line.repeat(3));

    assertThat(window.expected()).contains("a").hasSizeLessThanOrEqualTo(8000);
    assertThat(window.actual().indexOf('b')).isEqualTo(window.expected().indexOf('a'));
    assertThat(SafeText.of(window.actual())).isEqualTo(window.actual());
  }

  @Test
  void aCounterexampleOverAMebibyteIsNotKeptAndSaysSo() {
    String half = "1".repeat(600_000);
    var found = new Counterexample(half, half, "", Verdict.WA, List.of(), 0, null, null);

    SearchStatus status = SearchStatus.of(new Explanation(Explanation.Status.FOUND, 1, found));

    var report = new ExplanationReport(1, "slug", Verdict.WA, status, null);
    var json = ExplanationJson.of(report, UiLanguage.ENGLISH);
    assertThat(json.status()).isEqualTo("none");
    assertThat(json.message()).contains("too long to show");
  }
}
