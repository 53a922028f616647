package dev.simpan.core.format.infer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.format.ExampleFormats;
import dev.simpan.core.format.FormatException;
import dev.simpan.core.format.InputFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatInferenceTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "n:1..100\na[n]:-1e9..1e9\n",
        "n:1..100\na[n]:1..n\nassert distinct(a)\n",
        "a:2..1e6\nassert prime(a)\n",
        "n:1..100\na[n]:1..1000\nassert sorted(a)\n",
        "n:1..100\nn-1 times: u:1..n v:1..n\nassert tree(u, v)\n",
        "n:2..100\na[n-1]:1..n\nassert tree(a)\n",
        "n:2..50 m:1..100\nm times: u:1..n v:1..n x:1..1e9\nassert connected(u, v) and simple(u, v)\n",
        "n:1..100\n2*n times: x:decimal(-10..10, 2)\n",
        "n:1..10 m:1..10\nn times: s:[#.S]{m}\nassert count(s, \"S\") == 1\n",
        "n:1..10 m:1..10\nn times: a[m]:0..1e9\n",
        "n:1..10\nfor i in 1..n: a[i]:0..1e9\n",
        "t:1..5\nt times:\n  n:1..20\n  a[n]:1..1e9\n",
        "1..5 times until \"0\":\n  n:1..20\n  n times: x:1..1e9\n",
        "1..100 times until end: x:1..1e9\n",
        "n:1..100\nn times: one of:\n  \"pop\"\n  \"push\" x:1..1e9\n"
      })
  void aFormatIsFoundAgainFromItsInputs(String text) throws FormatException {
    InputFormat format = InputFormat.parse(text);
    var inputs = new ArrayList<>(inputs(format, 30));
    inputs.add(format.generateLarge(1, 1000).orElseThrow());
    assertThat(FormatInference.infer(inputs.subList(0, 6), inputs).get(0).text()).isEqualTo(text);
  }

  @Test
  void everyExampleGetsCandidatesThatAcceptItsInputs() throws FormatException {
    for (String text : ExampleFormats.ALL) {
      List<String> inputs = inputs(InputFormat.parse(text), 12);
      List<InputFormat> candidates = FormatInference.infer(inputs, List.of());
      assertThat(candidates).as(text).isNotEmpty();
      assertAccept(candidates, inputs);
      assertThat(candidates.get(0).generate(1, 5)).as(candidates.get(0).text()).isPresent();
    }
  }

  @Property(tries = 40, seed = "13")
  void candidatesAcceptTheInputsOfAComposedFormat(@ForAll long seed) throws FormatException {
    List<String> inputs = inputs(InputFormat.parse(ExampleFormats.composed(seed)), 6);
    assertAccept(FormatInference.infer(inputs.subList(0, 2), inputs), inputs);
  }

  @Test
  void laterCandidatesAreLooser() {
    List<InputFormat> candidates =
        FormatInference.infer(List.of("3\n2 5 9\n"), List.of("5\n2 3 4 7 8\n", "6\n3 4 5 6 8 9\n"));
    assertThat(candidates.get(0).validate("3\n9 5 2\n")).isPresent();
    assertThat(candidates.get(candidates.size() - 1).validate("2\n9 0\n")).isEmpty();
  }

  @Test
  void nothingIsTakenFromAHiddenTest() {
    List<InputFormat> candidates =
        FormatInference.infer(
            List.of("2\nadd 12\nadd 7\n"),
            List.of(
                "9\n" + "secret 73519\n".repeat(8) + "add 4271\n", "2\nsecret -86243\nadd 5\n"));
    assertThat(candidates)
        .isNotEmpty()
        .allSatisfy(
            format -> assertThat(format.text()).doesNotContain("secret", "735", "862", "427"));
  }

  @Test
  void inputsWithoutCountsAreReadToTheEnd() {
    var random = new SplittableRandom(1);
    List<String> noise =
        IntStream.range(300, 310)
            .mapToObj(
                lines ->
                    random
                        .ints(lines, 0, 4)
                        .mapToObj(i -> i + " " + random.nextInt(4) + "\n")
                        .collect(Collectors.joining()))
            .toList();
    assertThat(FormatInference.infer(List.of(), noise).get(0).text())
        .isEqualTo("1..500 times until end: x:0..3 y:0..3\n");
  }

  @Test
  void whatTheLanguageCannotSayGivesNoCandidate() {
    assertThat(FormatInference.infer(List.of(), List.of())).isEmpty();
    assertThat(FormatInference.infer(List.of("a\u0001b\n"), List.of())).isEmpty();
  }

  private static List<String> inputs(InputFormat format, int count) {
    return IntStream.range(0, count)
        .mapToObj(seed -> format.generate(seed, 1 + seed * seed / 4).orElseThrow())
        .toList();
  }

  private static void assertAccept(List<InputFormat> candidates, List<String> inputs) {
    for (InputFormat candidate : candidates) {
      assertThat(inputs)
          .as(candidate.text())
          .allMatch(input -> candidate.validate(input).isEmpty());
    }
  }
}
