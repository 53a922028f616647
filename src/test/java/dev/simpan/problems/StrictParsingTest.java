package dev.simpan.problems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.simpan.engine.InvalidInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these tables a slash is a line break, and a tilde a carriage return. */
class StrictParsingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                          | 1 | Missing: the line "T"
          0/                          | 1 | T must be a whole number from 1 to 100
          101/                        | 1 | but is "101"
          01/2 2/>./../1/S/           | 1 | but is "01"
          99999999999999999999999/    | 1 | but is "99999999999999999999..."
          1~/2 2/>./../1/S/           | 1 | not CRLF
          1/2  2/>./../1/S/           | 2 | one space between values
          1/1 2/>./1/S/               | 2 | H must be a whole number from 2 to 20
          1/2 21/                     | 2 | W must be
          1/2 2/>././1/S/             | 4 | a row of the map must be 2, but is 1
          1/2 2/V./../1/S/            | 3 | column 1 has "V"
          1/2 2/>가/../1/S/           | 3 | column 2 has "가"
          1/2 2/>\u200b/../1/S/       | 3 | column 2 has "<U+200B>"
          1/2 2/>./.</1/S/            | 4 | exactly one tank, but has 2
          1/2 2/../../1/S/            | 3 | exactly one tank, but has 0
          1/2 2/>./../101/S/          | 5 | N must be
          1/2 2/>./../2/S/            | 6 | the line of keys must be 2, but is 1
          1/2 2/>./../1/s/            | 6 | UDLRS
          1/2 2/>./../0/              | 6 | Missing: the line of keys
          1/2 2/>./../1/S             | 6 | must end with a line break
          1/2 2/>./../1/S//           | 7 | should have ended
          2/2 2/>./../1/S/            | 7 | Missing: the line "H W"
          """)
  void battlefieldRefuses(String input, int line, String cause) {
    assertRefused(Bundled.BATTLEFIELD, input, line, cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 1/@/R/                                      | 1 | at least 2 cells
          101 1/                                        | 1 | N must be
          1 2/.M/R/                                     | 2 | exactly one start (@), but has 0
          2 2/@M/.M/R/                                  | 3 | exactly one boss (M), but has 2
          1 2/@M//1 2 X 1 1 1 1/                        | 3 | must be 1..5000, but is 0
          1 2/@M/RS/1 2 X 1 1 1 1/                      | 3 | column 2 has "S"
          1 2/@M/R/                                     | 4 | the line of the monster at (1, 2)
          1 2/@M/R/1 1 X 1 1 1 1/                       | 4 | no monster at (1, 1)
          1 2/@M/R/2 1 X 1 1 1 1/                       | 4 | r must be
          1 2/@M/R/1 2 X1 1 1 1 1/                      | 4 | 1 to 10 English letters
          1 2/@M/R/1 2 Abcdefghijk 1 1 1 1/             | 4 | 1 to 10 English letters
          1 2/@M/R/1 2 X 1 1 21 1/                      | 4 | hp must be
          1 2/@M/R/1 2 X 1 1 1 0/                       | 4 | exp must be
          1 3/@&M/R/1 2 X 1 1 1 1/1 3 X 1 1 1 1/        | 5 | Two monsters are called X
          1 3/@&M/R/1 2 X 1 1 1 1/1 2 Y 1 1 1 1/        | 5 | already has its line
          1 3/@BM/R/1 2 W 1/1 3 X 1 1 1 1/              | 4 | r c name attack defence hp exp
          1 3/@BM/R/1 3 X 1 1 1 1/                      | 5 | the line of the box at (1, 2)
          1 3/@BM/R/1 3 X 1 1 1 1/1 2 W 11/             | 5 | from 1 to 10
          1 3/@BM/R/1 3 X 1 1 1 1/1 2 S 1/              | 5 | W, A or O
          1 3/@BM/R/1 3 X 1 1 1 1/1 2 O hr/             | 5 | An accessory is
          1 2/@M/R/1 2 X 1 1 1 1/1 1 W 1/               | 5 | should have ended
          """)
  void rpgExtremeRefuses(String input, int line, String cause) {
    assertRefused(Bundled.RPG_EXTREME, input, line, cause);
  }

  private static void assertRefused(Bundled<?> problem, String input, int line, String cause) {
    assertThatExceptionOfType(InvalidInputException.class)
        .isThrownBy(() -> problem.solve(input.replace('/', '\n').replace('~', '\r')))
        .satisfies(
            refusal -> {
              assertThat(refusal.remark().line()).isEqualTo(line);
              assertThat(refusal.remark().text().english()).contains(cause);
              assertThat(refusal.remark().text().korean()).containsPattern("[가-힣]");
            });
  }
}
