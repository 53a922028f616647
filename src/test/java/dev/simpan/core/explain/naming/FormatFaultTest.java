package dev.simpan.core.explain.naming;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.run.Observation;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.judge.Verdict;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these tables a tilde is a line break. */
class FormatFaultTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '#1 >.~..'     | '#1>.~..'         | SPACING
          '#1 >.~..'     | '#1 ~>.~..'       | SPACING
          YOU WIN!       | You Win!          | LETTER_CASE
          KILLED BY X..  | KILLED BY X.      | PUNCTUATION
          .@~LV : 1      | Enter:~.@~LV : 1  | EXTRA_LINES
          '#1 >.~..'     | '#1 .>~..'        |
          BM.~LV : 1     | .BM~LV : 1        |
          HP : 3/20      | HP : -3/20        |
          it is 1.5      | it is 15          |
          .@~LV : 1      | .@                |
          """)
  void tellsFormFromContent(String expected, String actual, @Nullable FormatFault fault) {
    assertThat(FormatFault.of(wrong(expected, actual))).isEqualTo(Optional.ofNullable(fault));
  }

  @Test
  void doesNotTrustOneOutputAgainstMany() {
    Observation chance = wrong("12 3", "1 23");

    assertThat(FormatFault.behind(chance, List.of(chance, wrong("4 5", "45")))).isPresent();
    assertThat(FormatFault.behind(chance, List.of(chance, wrong("4 5", "4 6")))).isEmpty();
  }

  private static Observation wrong(String expected, String actual) {
    return new Observation(
        new SolvedInput("", expected.replace('~', '\n')),
        actual.replace('~', '\n'),
        Verdict.WA,
        "");
  }
}
