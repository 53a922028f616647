package dev.simpan.core.problem.upload;

import static dev.simpan.core.problem.TestPackages.brief;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.problem.fault.FaultLog;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestPairingTest {
  private final FaultLog log = new FaultLog();

  private List<TestCandidate> pair(String... names) {
    return TestPairing.pair(
        Stream.of(names).map(n -> new TestFile(n, Path.of("x"), 1)).toList(), log);
  }

  @ParameterizedTest
  @CsvSource({
    "1.in, 1.ans, 1",
    "1.in, 1.out, 1",
    "01, 01.a, 01",
    "input1.txt, output1.txt, 1",
    "sample_input.txt, sample_output.txt, sample",
    "sample_input_2.txt, sample_output_2.txt, sample_2",
    "input/1.txt, output/1.txt, 1",
    "Tests/INPUT/Input07.TXT, Tests/Output/output07.txt, 07",
    "in/1.in, out/1.out, 1",
    "Case.IN, case.Ans, Case",
    "1.in.txt, 1.out.txt, 1",
    "input.txt, output.txt, input",
    "input.1, output.1, 1",
    "in1.txt, ans1.txt, 1",
    "input1.in, output1.out, input1",
    "입력1.txt, 출력1.txt, 1",
    "inputs/input1.txt, inputs/output1.txt, 1",
    "input/no-output.txt, output/no-output.txt, no-output",
    "max-output.in, max-output.ans, max-output",
    "min.txt, min.ans, min",
    "1.input, 1.expected, 1",
    "input_1.txt, expected_output_1.txt, 1",
  })
  void anAnswerFindsItsInput(String input, String answer, String name) {
    assertThat(List.of(input, answer)).allMatch(TestFileName::mayBeTest);
    assertThat(pair(answer, input))
        .singleElement()
        .satisfies(
            candidate -> {
              assertThat(candidate.name()).isEqualTo(name);
              assertThat(candidate.input().name()).isEqualTo(input);
              assertThat(candidate.answers()).extracting(TestFile::name).containsExactly(answer);
            });
    assertThat(log.sound()).isTrue();
  }

  @Test
  void numbersAreOrderedByValue() {
    assertThat(pair("10.in", "b/1.in", "2.in", "a10.in", "1.in", "A9.in", "003.in"))
        .extracting(TestCandidate::name)
        .containsExactly("1", "2", "003", "10", "A9", "a10", "b/1");
  }

  @Test
  void foldersKeepEqualNamesApart() {
    assertThat(pair("all/easy/1.in", "all/hard/1.in", "all/hard/1.out"))
        .extracting(candidate -> candidate.name() + " " + candidate.answers().size())
        .containsExactly("easy/1 0", "hard/1 1");
  }

  @Test
  void inputsAndAnswersMayComeInTwoArchives() {
    var files =
        List.of(
            new TestFile("in/1.txt", Path.of("x"), 1), new TestFile("out/1.txt", Path.of("x"), 2));
    assertThat(TestPairing.pair(files, log)).singleElement().matches(c -> c.answers().size() == 1);
  }

  @Test
  void anAnswerThatFitsNoInputOrSeveralIsAnError() {
    pair("1.in", "1.txt", "1.ans", "2.ans");
    assertThat(brief(log.findings().errors()))
        .containsExactly("1.ans intake.answer-ambiguous", "2.ans intake.answer-alone");
  }
}
