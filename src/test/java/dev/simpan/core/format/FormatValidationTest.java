package dev.simpan.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.text.Message;
import java.io.IOException;
import java.io.StringReader;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatValidationTest {
  private static final String GRAPH = "n:1..9 m:0..9;m times: u:1..n v:1..n;assert ";

  /** A semicolon stands for a new line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      ignoreLeadingAndTrailingWhitespace = false,
      textBlock =
          """
          a:1..9 b:a..9~3 3~valid
          a:1..9 b:a..9~3 2~1:3 out-of-range
          a:1..9 b:1..9~3;3~1:2 line-ends
          a:1..9 b:1..9~3  3~1:3 extra-blank
          a:1..9;b:1..9~3 3~1:3 line-goes-on
          a:1..9;b:1..9~3;~2:1 input-ends
          a:1..9~3;;4~3:1 extra-lines
          a:0..9~03~1:1 not-integer
          a:-9..9~-0~1:1 not-integer
          a:0..9~3.0~1:1 not-integer
          a:1..1e18 b:1..a*a~1000000000000 1000000000000000000000000~valid
          a:1..1e18 b:1..a*a~1000000000000 1000000000000000000000001~1:15 out-of-range
          a:-9..9 b:a/2..a/2~-3 -2~valid
          x:decimal(-1..1, 2)~-0.50~valid
          x:decimal(-1..1, 2)~0.5~1:1 wrong-digits
          x:decimal(-1..1, 0..2)~1.01~1:1 out-of-range
          x:decimal(-1..1, 0..2)~.5~1:1 not-decimal
          s:[a-c]{2..3}~abd~1:3 wrong-letter
          s:[a-c]{2..3}~abca~1:1 string-too-long
          s:[a-c]{2..3}~a~1:1 string-too-short
          s:[A-Z][a-z]{0..9}~aB~1:1 wrong-letter
          s:[#\\]\\-가-힣]{4}~#]-한~valid
          n:1..9 s:[a-z ]{4}~1 a  b  ~valid
          w:"up"|"down"~left~1:1 wrong-word
          n:0..9;a[n]:1..9~0;~valid
          n:0..9;a[n]:1..9;blank~0;~3:1 missing-line
          a[1..2]:1..9~1 2 3~1:4 too-many-rows
          k:1..9 (x:1..9 y:[a])[k]~2 1 a 2 a~valid
          n:1..9;for i in 1..n: a[i]:1..i~2;1;1 3~3:3 out-of-range
          until "0 0": a:0..9 b:0..9~0 1;0 0~valid
          until "0 0": a:0..9 b:0..9~0 1;~2:1 input-ends
          until "0": a:0..9~0~1:1 too-few-rows
          1..2 times until end: a:0..9~1;2;3~3:1 too-many-rows
          k:0..1;if k > 0: a:1..9~0;1~2:1 extra-lines
          2 times: one of:;  "a" x:1..9;  y:1..9~a 1;7~valid
          2 times: one of:;  "a" x:1..9;  "b"~a 1;ab~2:1 unknown-command
          2 times: u:1..9 v:1..9;assert u != v~1 2;3 3~2:3 broken
          a:1..9;assert a < 3 and a > 1 or a == 7~7~valid
          2 times: a[2]:1..9;assert distinct(a)~1 2;3 1~2:3 broken
          2 times:;  a[2]:1..9;  assert distinct(a)~1 2;2 1~valid
          2 times: x:1..9 y:1..9;assert distinct(x, y)~1 2;2 1~valid
          a[2]:decimal(0..9, 0..2);assert distinct(a)~1 1.00~1:3 broken
          a[3]:1..9;assert sorted(a)~1 1 2~valid
          a[3]:1..9;assert increasing(a)~1 1 2~1:3 broken
          a[2]:[a-z]{1..9};assert reversed(a)~a b~1:3 broken
          a[2]:1..3;assert permutation(a)~1 2~1:3 broken
          2 times: n:1..9;assert sum(n) <= 9~5;5~2:1 broken
          2 times: r:[.S]{2};assert count(r, "S") == 1~.S;S.~2:1 broken
          p[3]:1..4;assert tree(p)~4 1 3~valid
          p[3]:1..4;assert tree(p)~3 2 1~1:5 broken
          n:1..9;p[n]:0..n;assert tree(p)~3;2 0 2~valid
          n:1..9;p[n]:0..n;assert tree(p)~3;0 0 2~2:5 broken
          a:0..9 b:0..9/a~0 0~1:3 division-by-zero
          1e18 times: if 1 > 2: a:1..9~~1:1 too-much-work
          """)
  void anInputIsHeldToItsFormat(String format, @Nullable String input, String expected)
      throws FormatException {
    assertThat(verdict(format, input == null ? "" : input)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          simple(u, v) ~ 3 2;1 2;2 3 ~ 3 2;1 2;2 1
          simple(u, v) ~ 3 0 ~ 3 1;2 2
          connected(u, v) ~ 3 3;1 2;2 1;3 2 ~ 4 3;1 2;2 3;3 1
          tree(u, v) ~ 1 0 ~ 3 3;1 2;2 3;3 1
          tree(u, v) ~ 3 2;1 2;3 2 ~ 3 2;1 2;2 1
          dag(u, v) ~ 3 3;1 2;2 3;1 3 ~ 3 3;1 2;2 3;3 1
          """)
  void graphsAreHeldToTheirRules(String rule, String valid, String invalid) throws FormatException {
    assertThat(verdict(GRAPH + rule, valid)).isEqualTo("valid");
    assertThat(verdict(GRAPH + rule, invalid)).endsWith("broken");
  }

  @Test
  void lineEndsMayBeUntidy() throws FormatException {
    assertThat(verdict("n:1..9;until \"0\": a[1..n]:1..9", "2 \t\r;1 2 \r;0 \r;\r; ;"))
        .isEqualTo("valid");
  }

  @Test
  void aLongInputIsReadInPiecesToItsLastToken() throws FormatException, IOException {
    InputFormat format = InputFormat.parse("n:1..1e6\na[n]:1..1e9");
    String input = "300000\n" + "123456789 ".repeat(299_999) + "0\n";
    assertThat(format.validate(new StringReader(input)))
        .contains(
            new Violation(
                2, 2_999_991, Message.of("format.out-of-range", "a", 0, 1, 1_000_000_000)));
  }

  private static String verdict(String format, String input) throws FormatException {
    return InputFormat.parse(format.replace(';', '\n'))
        .validate(input.replace(';', '\n'))
        .map(v -> v.line() + ":" + v.column() + " " + v.reason().key().replace("format.", ""))
        .orElse("valid");
  }
}
