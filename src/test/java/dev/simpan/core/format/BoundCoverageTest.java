package dev.simpan.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.format.model.FormatBound;
import dev.simpan.core.text.UiLanguage;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoundCoverageTest {
  private static List<String> unreached(BoundCoverage coverage) {
    return coverage.unreached().stream()
        .map(bound -> UiLanguage.ENGLISH.say(bound.description()))
        .toList();
  }

  @Test
  void eachBoundThatNoInputReachesIsNamed() throws Exception {
    BoundCoverage coverage =
        InputFormat.parse("n:2..9\nk:1..n s:[ab]{1..3}\n1..4 times until end: x:0..5\n")
            .newCoverage();

    coverage.read(new StringReader("3\n3 a\n0\n4\n"));
    coverage.read(new StringReader("9\n2 ab\n1\n"));

    assertThat(unreached(coverage))
        .containsExactly(
            "the smallest n", "the smallest k", "the longest s", "the most x", "the largest x");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n:1..2000\na[n]:-1e9..1e9\n",
        "t:1..50\nt times:\n  n:1..300\n  s:[ab]{1..40}\nassert sum(n) <= 1000\n",
        "n:2..300 m:1..900\nm times: u:1..n v:1..n w:decimal(0..9, 2)\nassert simple(u, v) and connected(u, v)\n",
        "1..70 times until \"0\": x:1..1e18\n"
      })
  void inputsThatAimAtTheBoundsReachThemAll(String text) throws Exception {
    InputFormat format = InputFormat.parse(text);
    BoundCoverage coverage = format.newCoverage();

    for (FormatBound bound : coverage.unreached()) {
      for (int seed = 0; seed < 3; seed++) {
        assertThat(coverage.read(new StringReader(format.generateAt(bound, seed).orElseThrow())))
            .isEmpty();
      }
    }

    assertThat(unreached(coverage)).isEmpty();
  }
}
