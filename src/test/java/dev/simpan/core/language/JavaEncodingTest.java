package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.LIMITS;
import static dev.simpan.core.language.TestToolchain.error;
import static dev.simpan.core.language.TestToolchain.javaMain;
import static dev.simpan.core.language.TestToolchain.run;
import static dev.simpan.core.language.TestToolchain.source;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.RunResult;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaEncodingTest {
  private static final String KOREAN =
      """
      // 전차의 방향
      public class 풀이 {
        public static void main(String[] args) {
          char 글자 = '똠';
          System.out.print("방향" + 글자 + (int) 글자 + "\"\"
              가
              나"\"\".length());
        }
      }
      """;

  @ParameterizedTest
  @CsvSource({"UTF-8, true", "UTF-8, false", "MS949, false", "UTF-16LE, true", "UTF-16BE, true"})
  void aWindowsFileIsJudgedAndShownAsWritten(String charset, boolean mark) {
    String saved = (mark ? "\uFEFF" : "") + KOREAN.replace("\n", "\r\n");
    var source = new Source("풀이.java", Languages.java(), saved.getBytes(Charset.forName(charset)));

    assertThat(source.text()).isEqualTo(KOREAN);
    assertThat(run(source).printed()).isEqualTo("방향똠" + (int) '똠' + "3");
  }

  @Test
  void oddSpacesFromABlogChangeOnlyOutsideLiterals() {
    String pasted =
        """
        _char_quote_=_'"';_/* it's */_char_space_=_'_';
        \u3000String_text_=_"a\\"_b";\u200B_// "
        System.out.print((int)_space_+_","_+_(int)_text.charAt(2));
        """;

    assertThat(run(javaMain(pasted.replace('_', '\u00A0'))).printed()).isEqualTo("160,160");
  }

  @Test
  void nulAndInvalidBytesInACommentAreHarmless() {
    byte[] bytes = javaMain("// \0 ?\nSystem.out.print(1);").bytes();
    bytes[new String(bytes, ISO_8859_1).indexOf('?')] = (byte) 0xFF;
    var source = new Source("Main.java", Languages.java(), bytes);

    assertThat(source.text()).contains("// ␀ \uFFFD\n");
    assertThat(run(source).printed()).isEqualTo("1");
  }

  @Test
  void compilerTextIsSafeToStore() {
    CompileError error = error(javaMain("int x = \0 \\uD800 1;"));

    assertThat(error.output()).contains("illegal character", "int x = ␀").doesNotContain("\0");
  }

  @Test
  void errorOutputAndMessagesAreSafeToStore() {
    RunResult.Details details =
        run(javaMain(
                """
                System.err.write(new byte[] {0, (byte) 0xEA, (byte) 0xB0, '\\n'});
                throw new IllegalStateException("\\0" + (char) 0xD800 + "가".repeat(5000));
                """))
            .result()
            .details();

    assertThat(details.errorOutput()).startsWith("␀\uFFFD\n");
    assertThat(details.exceptionMessage()).startsWith("␀\uFFFD가").endsWith("가…");
  }

  @Test
  void inputAndOutputAreUtf8() {
    Source echo = javaMain("System.out.print(new Scanner(System.in).next().substring(1));");

    assertThat(run(echo, "심판\n", LIMITS).printed()).isEqualTo("판");
  }
}
