package dev.simpan.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FormatShrinkingTest {
  @ParameterizedTest
  @MethodSource("dev.simpan.core.format.FormatGenerationTest#examples")
  void repeatedShrinkingEndsAtATinyInput(String text) throws FormatException {
    InputFormat format = InputFormat.parse(text);
    String input = shrink(format, format.generate(5, 40).orElseThrow(), any -> true);
    assertThat(input.replace(".........\n", "")).hasSizeLessThan(20);
  }

  @Test
  void aListKeepsOnlyWhatMatters() throws FormatException {
    InputFormat format = InputFormat.parse("t:1..9\nt times:\n  n:1..99\n  a[n]:-1e9..1e9");
    assertThat(shrink(format, "3\n2\n5 6\n5\n81 -700 3 -4242 12\n1\n9\n", in -> in.contains("-")))
        .isEqualTo("1\n1\n-1\n");
  }

  @Test
  void aNumberComesDownToItsThreshold() throws FormatException {
    assertThat(
            shrink(
                InputFormat.parse("n:1..1e18"),
                "987654321987654321\n",
                in -> Long.parseLong(in.strip()) > 46_340))
        .isEqualTo("46341\n");
  }

  @Test
  void aGridLosesRowsAndColumns() throws FormatException {
    InputFormat format =
        InputFormat.parse("h:1..9 w:1..9\nh times: r:[.#S]{w}\nassert count(r, \"S\") == 1");
    assertThat(shrink(format, "3 5\n#..##\n.#S#.\n##...\n", in -> in.contains("S#")))
        .isEqualTo("1 2\nS#\n");
  }

  @Test
  void aGraphLosesVerticesAndStaysConnected() throws FormatException {
    InputFormat format =
        InputFormat.parse(
            "n:2..99 m:1..999\nm times: u:1..n v:1..n w:1..1e9\nassert simple(u, v) and connected(u, v)");
    String input =
        format
            .generateLarge(3, 60)
            .orElseThrow()
            .replaceFirst("(?m) \\d+\n(?=(.*\n){20}\\z)", " 777\n");
    assertThat(shrink(format, input, in -> in.contains(" 777\n"))).matches("2 1\n(1 2|2 1) 777\n");
  }

  @Test
  void theCutsOfALargeInputAreBounded() throws FormatException {
    InputFormat format = InputFormat.parse("n:1..1e6\ns:[a-z]{n}\nassert count(s, \"z\") > 0");
    List<String> cuts = format.smaller("1000000\n" + "z".repeat(1_000_000));
    assertThat(cuts).isNotEmpty().isSortedAccordingTo(Comparator.comparingInt(String::length));
    assertThat(cuts.stream().mapToInt(String::length).sum()).isLessThan(16_000_000);
  }

  @Test
  void anInvalidInputHasNoCuts() throws FormatException {
    assertThat(InputFormat.parse("n:1..9").smaller("10\n")).isEmpty();
  }

  private static String shrink(InputFormat format, String start, Predicate<String> fails) {
    String input = start;
    for (int step = 0; step < 200; step++) {
      List<String> cuts = format.smaller(input);
      assertThat(cuts.size()).isLessThanOrEqualTo(300);
      assertThat(cuts.stream().flatMap(cut -> format.validate(cut).stream())).isEmpty();
      Optional<String> next = cuts.stream().filter(fails).findFirst();
      if (next.isEmpty()) {
        return input;
      }
      input = next.get();
    }
    throw new AssertionError("Still shrinking at " + input);
  }
}
