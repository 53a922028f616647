package dev.simpan.core.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In this table a tilde is a line break, and brackets are around what is marked. */
class SideBySideTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .BM.@         | @BM..          | [.]BM.[@]       | [@]BM.[.]
          HP : 18/20    | HP : 13/20     | HP : [18]/20    | HP : [13]/20
          HP : 0/20     | HP : -3/20     | HP : [0]/20     | HP : [-3]/20
          KILLED BY Bat | KILLED BY Rat  | KILLED BY [Bat] | KILLED BY [Rat]
          LV : 1        | LV: 1          | LV[␣]: 1        | LV: 1
          YOU ARE DEAD  | YOU WIN!!!!!   | YOU [ARE DEAD]  | YOU [WIN!!!!!]
          a~b~c         | a~x~~b~c       | a~~~b~c         | a~[x]~[↵]~b~c
          a~b           | ''             | [a]~[b]         | ~
          a~b           | 'a  ~b~~'      | a~b             | a~b
          """)
  void marksWhatDiffers(String expected, String actual, String left, String right) {
    var rows = SideBySide.of(expected.replace('~', '\n'), actual.replace('~', '\n')).rows();

    assertThat(drawn(rows.stream().map(SideBySide.Row::expected))).isEqualTo(left);
    assertThat(drawn(rows.stream().map(SideBySide.Row::actual))).isEqualTo(right);
  }

  private static String drawn(Stream<List<SideBySide.Piece>> lines) {
    return lines
        .map(
            line ->
                line.stream()
                    .map(piece -> piece.marked() ? "[" + piece.text() + "]" : piece.text())
                    .collect(Collectors.joining()))
        .collect(Collectors.joining("~"));
  }
}
