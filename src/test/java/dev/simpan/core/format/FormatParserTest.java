package dev.simpan.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatParserTest {
  /** A semicolon stands for a new line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      ignoreLeadingAndTrailingWhitespace = false,
      textBlock =
          """
          ;# nothing~1:1 empty
          n:1.5~1:6 expected
          n:5..1~1:3 empty-range
          n:1..9;a[m]:1..9~2:3 unknown-name
          n:1..9 n:1..9~1:8 name-taken
          n:1..9;n times:~2:9 empty-body
          n:1..9;  m:1..9~2:3 bad-indent
          n:1..9;a[n]:1..9;k:1..a~3:6 not-single
          s:[a-z{3}~1:3 unclosed
          s:[z-a]~1:3 empty-range
          s:[a-z] n:1..s~1:14 needs-number
          n:1..9;assert n~2:8 needs-condition
          n:1..9;assert n = 2~2:10 expected
          n:1..9;assert distinct(n)~2:8 rule-needs-loop
          3 times: u:1..9;assert dag(u)~2:8 rule-fields
          3 times: u:1..9;assert u > 1 or sorted(u)~2:17 rule-misplaced
          3 times: u:[a-z] v:[a-z];assert tree(u, v)~2:8 rule-range
          n:1..sqrt(9)~1:6 unknown-function
          1..9 times: a:1..9~1:11 expected
          one of:;  "a" x:1..9;  "a"~3:3 bad-command
          one of:;  "a" x:1..9;  "b" x:1..9;assert x > 1~4:8 ambiguous-name
          n:1..1/0~1:6 division-by-zero
          n:1..9^9^9~1:6 number-too-long
          n:1..1e99999999999~1:6 number-too-long
          x:decimal(0..1, 500)~1:17 bad-digits
          """)
  void anErrorNamesItsPlaceAndCause(String text, String expected) {
    assertThat(errorOf(text.replace(';', '\n'))).isEqualTo(expected);
  }

  @Test
  void aHugeFormatIsRefused() {
    assertThat(errorOf("n:1..9\n".repeat(5000))).endsWith("too-long");
    assertThat(errorOf("n:1.." + "(".repeat(9000))).endsWith("formula-too-long");
    assertThat(errorOf("n:1..9 m:1..n" + "+n".repeat(9000))).endsWith("formula-too-long");
    assertThat(errorOf("s:" + "[!-힣]".repeat(3000))).endsWith("too-many-letters");
    assertThat(errorOf("(".repeat(9000) + "a:1..9")).endsWith("too-deep");
    assertThat(errorOf("2 times: ".repeat(2000) + "a:1..9")).endsWith("too-deep");
  }

  @Test
  void theManualsExamplesHaveInputs() throws IOException, FormatException {
    String manual =
        Files.readString(Path.of(System.getProperty("simpan.root"), "docs/input-formats.md"));
    List<String> examples =
        Pattern.compile("```text\n([^`]*)```")
            .matcher(manual)
            .results()
            .map(found -> found.group(1))
            .toList();
    assertThat(examples).hasSizeGreaterThan(5);
    for (String example : examples) {
      assertThat(InputFormat.parse(example).generate(1, 10)).as(example).isPresent();
    }
  }

  @Property(tries = 1500, seed = "13")
  void aDamagedFormatIsRefusedOrWorks(@ForAll long seed) {
    var random = new SplittableRandom(seed);
    var text = new StringBuilder(ExampleFormats.ALL.get(random.nextInt(ExampleFormats.ALL.size())));
    String signs = "0019nnuva.:[](){}\"|-+*/^,= \n\\";
    for (int i = random.nextInt(2); i >= 0; i--) {
      int at = random.nextInt(text.length());
      int sign = random.nextInt(signs.length());
      text.replace(at, at + random.nextInt(2), signs.substring(sign, sign + random.nextInt(2)));
    }
    try {
      InputFormat format = InputFormat.parse(text.toString());
      format
          .generate(seed, 4)
          .ifPresent(input -> assertThat(format.smaller(input)).doesNotContain(input));
    } catch (FormatException e) {
      assertThat(e.line()).isBetween(1, (int) text.toString().lines().count());
      assertThat(UiLanguage.KOREAN.say(e.reason())).isNotEqualTo(e.reason().key());
    }
  }

  private static String errorOf(String text) {
    FormatException e = catchThrowableOfType(FormatException.class, () -> InputFormat.parse(text));
    return e.line() + ":" + e.column() + " " + e.reason().key().replace("format.", "");
  }
}
