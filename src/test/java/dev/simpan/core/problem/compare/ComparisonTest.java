package dev.simpan.core.problem.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.simpan.core.problem.compare.Difference.Kind;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComparisonTest {
  private static final String ANSWER = "#1 ab\ncd\n";

  private static Optional<Difference> lines(String expected, String actual) throws IOException {
    return Comparison.lines().compare(ByteSource.of(expected), ByteSource.of(actual));
  }

  private static Optional<Difference> tokens(String flags, String expected, String actual)
      throws IOException, ProblemException {
    return Comparison.tokens(flags.isEmpty() ? List.of() : List.of(flags.split(" ")))
        .compare(ByteSource.of(expected), ByteSource.of(actual));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"#1 ab  \ncd\t\n", "#1 ab\r\ncd\r\n", "#1 ab\ncd", "#1 ab\ncd\n\n \r\n\n"})
  void linesForgiveWhatCannotBeSeen(String output) throws IOException {
    assertThat(lines(ANSWER, output)).isEmpty();
  }

  static Stream<Arguments> wrongOutputs() {
    return Stream.of(
        arguments("#1 a b\ncd\n", Kind.WHITESPACE, 1, 5, "␣"),
        arguments("#1 \nab\ncd\n", Kind.WHITESPACE, 1, 4, "↵"),
        arguments("#1 \r\nab\r\ncd\r\n", Kind.WHITESPACE, 1, 4, "↵"),
        arguments("#1\tab\ncd\n", Kind.WHITESPACE, 1, 3, "⇥"),
        arguments("\n#1 ab\ncd\n", Kind.WHITESPACE, 1, 1, "↵"),
        arguments("#1 ab\n\ncd\n", Kind.WHITESPACE, 2, 1, "↵"),
        arguments("#1 ab\ncD\n", Kind.LETTER_CASE, 2, 2, "D"),
        arguments("#1 ab\ncd\n\nbye\n", Kind.EXTRA, 4, 1, "b"),
        arguments("#1 ab\n", Kind.MISSING, 2, 1, ""),
        arguments("", Kind.MISSING, 1, 1, ""),
        arguments("\uFEFF#1 ab\ncd\n", Kind.TEXT, 1, 1, "<U+FEFF>"),
        arguments("#1\u00A0ab\ncd\n", Kind.TEXT, 1, 3, "<U+00A0>"),
        arguments("#1 a\0\ncd\n", Kind.TEXT, 1, 5, "<U+0000>"));
  }

  @ParameterizedTest
  @MethodSource("wrongOutputs")
  void linesMarkTheFirstDifference(String output, Kind kind, int line, int column, String marked)
      throws IOException {
    var difference = lines(ANSWER, output).orElseThrow();
    assertThat(difference.kind()).isEqualTo(kind);
    assertThat(difference.actual())
        .extracting(LineExcerpt::line, LineExcerpt::column, LineExcerpt::marked)
        .containsExactly(line, column, marked);
  }

  @Test
  void aDifferenceInsideAKoreanLetterMarksTheWholeLetter() throws IOException {
    var difference = lines("하나 가다\n", "하나 각다\n").orElseThrow();
    assertThat(difference.actual())
        .isEqualTo(new LineExcerpt(1, 4, List.of(), "하나 ", "각", "다", List.of()));
  }

  @Test
  void anExcerptIsSmallWhateverTheOutput() throws IOException {
    String same = "line\n".repeat(50_000) + "가".repeat(100_000);
    String rest = "나".repeat(100_000) + "\nafter".repeat(1000);
    var excerpt = lines(same + "x" + rest, same + "y" + rest).orElseThrow().actual();
    assertThat(excerpt.line()).isEqualTo(50_001);
    assertThat(excerpt.column()).isEqualTo(100_001);
    assertThat(excerpt.text()).matches("…가{10,40}y나{10,40}…");
    assertThat(excerpt.linesBefore()).containsExactly("line", "line", "line");
    assertThat(excerpt.linesAfter()).containsExactly("after", "after", "after");
  }

  @Test
  void bytesThatAreNoTextAreShownSafely() throws IOException {
    byte[] output = {'a', (byte) 0xEA, (byte) 0xB0, 0, '\n'};
    var difference =
        Comparison.lines().compare(ByteSource.of("ab\n"), () -> new ByteArrayInputStream(output));
    assertThat(difference.orElseThrow().actual().text()).isEqualTo("a\uFFFD␀");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                             | Yes 1   | ' yES   1 ' | true
          ''                             | é       | É           | false
          ''                             | 1 2     | 12          | false
          ''                             | 1 2     | 1           | false
          ''                             | 1       | 1 2         | false
          ''                             | 1.0     | 1.00        | false
          case_sensitive                 | Yes     | yes         | false
          space_change_sensitive         | a b     | A B         | true
          space_change_sensitive         | a b     | a  b        | false
          space_change_sensitive         | a       | 'a '        | false
          float_absolute_tolerance 0.1   | 100     | 100.09      | true
          float_absolute_tolerance 0.1   | 100     | 100.2       | false
          float_relative_tolerance 0.01  | -100    | -1.009e2    | true
          float_relative_tolerance 0.01  | 0       | 0.001       | false
          float_tolerance 0.01           | 0 100   | .001 +101.  | true
          float_tolerance 0.01           | 1 word  | 1 WORD      | true
          float_tolerance 0.01           | 1       | nan         | false
          float_tolerance 0.01           | 1       | 1d          | false
          float_tolerance 0.01           | 1       | 0x1p0       | false
          float_tolerance 0.01           | 1e999   | 2e999       | false
          float_tolerance 9 float_tolerance 0 | 1  | 2           | false
          """)
  void tokensFollowTheirFlags(String flags, String expected, String actual, boolean right)
      throws Exception {
    assertThat(tokens(flags, expected, actual).isEmpty()).isEqualTo(right);
  }

  @ParameterizedTest
  @ValueSource(ints = {4095, 4096, 4097, 8192, 20_000})
  void tokensOfAnyLengthAreComparedToTheirEnd(int length) throws Exception {
    String token = "a".repeat(length);
    assertThat(tokens("", token + " b", "A" + token.substring(1) + "\nb")).isEmpty();
    assertThat(tokens("", token + " b", token + "b")).isPresent();
    assertThat(tokens("", token, token + "a")).isPresent();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"ignore_case", "float_tolerance", "float_tolerance x", "float_tolerance -1"})
  void flagsThatAreNotUnderstoodAreRefused(String flags) {
    assertThatThrownBy(() -> tokens(flags, "", ""))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining(flags.split(" ")[0]);
  }
}
