package dev.simpan.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatGenerationTest {
  static List<String> examples() {
    return ExampleFormats.ALL;
  }

  @ParameterizedTest
  @MethodSource("examples")
  void everySeedGivesAValidInput(String text) throws FormatException {
    InputFormat format = InputFormat.parse(text);
    for (int seed = 0; seed < 24; seed++) {
      int size = 1 << (seed % 8);
      String input = format.generate(seed, size).orElseThrow();
      assertThat(format.validate(input)).as(input).isEmpty();
      assertThat(input).endsWith("\n").hasSizeLessThan(100 + 40 * size);
      assertThat(format.generate(seed, size)).contains(input);
    }
    assertThat(format.validate(format.generateLarge(1, 2000).orElseThrow())).isEmpty();
  }

  @Property(tries = 150, seed = "13")
  void aComposedFormatAcceptsWhatItGeneratesAndShrinks(@ForAll long seed) throws FormatException {
    InputFormat format = InputFormat.parse(ExampleFormats.composed(seed));
    String input = format.generate(seed, 1 + Math.floorMod(seed, 20)).orElseThrow();
    assertThat(format.validate(input)).isEmpty();
    assertThat(format.smaller(input))
        .doesNotContain(input)
        .allMatch(cut -> format.validate(cut).isEmpty() && cut.length() <= input.length());
  }

  @Test
  void seedsVaryTheStyleOfValues() throws FormatException {
    List<List<Long>> lists =
        inputs("a[6]:-1e9..1e9")
            .map(in -> Stream.of(in.strip().split(" ")).map(Long::valueOf).toList())
            .toList();
    assertThat(lists)
        .anyMatch(list -> Set.copyOf(list).equals(Set.of(1_000_000_000L)))
        .anyMatch(list -> list.contains(-1_000_000_000L))
        .anyMatch(list -> list.contains(0L) && list.contains(-1L) && Collections.max(list) < 9)
        .anyMatch(list -> list.stream().anyMatch(value -> value > 999 && Long.bitCount(value) == 1))
        .anyMatch(
            list -> Set.copyOf(list).size() == 6 && list.equals(list.stream().sorted().toList()));
  }

  @Test
  void aQueryOftenNamesAnEarlierWord() throws FormatException {
    assertThat(
            inputs("1 times: word:[a-z]{12}\n1 times: query:[a-z]{12}")
                .filter(in -> in.lines().distinct().count() == 1)
                .count())
        .isBetween(50L, 150L);
  }

  @Test
  void graphsComeInManyShapes() throws FormatException {
    assertThat(
            inputs("7 times: u:1..8 v:1..8\nassert tree(u, v)")
                .map(FormatGenerationTest::highestDegree))
        .contains(2L, 3L, 7L);
    String simple = "7 times: u:1..6 v:1..6\nassert simple(u, v)";
    InputFormat connected = InputFormat.parse(simple + " and connected(u, v)");
    assertThat(inputs(simple).map(input -> connected.validate(input).isEmpty()))
        .contains(true, false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n:1..1e5\np[n]:1..n\nassert permutation(p)",
        "n:2..1e5 m:1..2e5\nm times: u:1..n v:1..n\nassert simple(u, v) and connected(u, v)",
        "n:2..150 m:1..2e5\nm times: u:1..n v:1..n\nassert simple(u, v) and dag(u, v)",
        "t:1..1000\nt times:\n  n:1..100\n  a[n]:1..9"
      })
  void aLargeInputHasAboutAsManyItemsAsAskedFor(String text) throws FormatException {
    String input = InputFormat.parse(text).generateLarge(7, 10_000).orElseThrow();
    int tokens = input.split("\\s").length;
    assertThat(text.contains("u:") ? tokens / 2 : tokens).isBetween(9000, 11_100);
  }

  @Test
  void withoutCountsTheNumbersGrow() throws FormatException {
    InputFormat format = InputFormat.parse("n:1..1e18");
    assertThat(format.largestSize()).isEqualTo(1_000_000);
    assertThat(Long.parseLong(format.generateLarge(1, 1000).orElseThrow().strip()))
        .isBetween(900_000_000L, 1_000_000_000L);
    assertThat(format.generateLarge(1, 1_000_000)).contains("1000000000000000000\n");
    assertThat(InputFormat.parse("h:1..50 w:1..40\nh times: r:[.#]{w}").largestSize())
        .isEqualTo(2000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n:1..9\nassert n > 9",
        "1e18 times: a:1..9",
        "s:[a]{1e12}",
        "a[5]:1..3\nassert distinct(a)",
        "9 times: 9 times: 9 times: 9 times: a:1..9\nassert a > 9",
        "n:1e9..1e9\nn times: n times: blank"
      })
  void aFormatWithoutSmallInputsGivesNone(String text) throws FormatException {
    assertThat(InputFormat.parse(text).generate(1, 10)).isEmpty();
  }

  private static Stream<String> inputs(String text) throws FormatException {
    InputFormat format = InputFormat.parse(text);
    return LongStream.range(0, 200).mapToObj(seed -> format.generate(seed, 10).orElseThrow());
  }

  private static long highestDegree(String edges) {
    return Collections.max(
        Stream.of(edges.split("\\s"))
            .collect(Collectors.groupingBy(end -> end, Collectors.counting()))
            .values());
  }
}
