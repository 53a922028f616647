package dev.simpan.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextDecoderTest {
  private static final String TEXT = "// 전차를 움직인다\r\nchar c = '똠'; String s = \"a b\";\n";

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "MS949", "UTF-16LE", "UTF-16BE"})
  void readsTextWithoutAMark(String charset) {
    assertThat(TextDecoder.decode(TEXT.getBytes(Charset.forName(charset)))).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void dropsTheMark(String charset) {
    assertThat(TextDecoder.decode(("\uFEFF" + TEXT).getBytes(Charset.forName(charset))))
        .isEqualTo(TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"print(odd ? \"홀\" : \"짝\")", "1호"})
  void readsMs949ThatIsAlsoValidUtf8(String text) {
    assertThat(TextDecoder.decode(text.getBytes(Charset.forName("MS949")))).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"café", "int\u00A0x;", "a ¦ b 한", "90° ± 1"})
  void leavesWesternUtf8Alone(String text) {
    assertThat(TextDecoder.decode(text.getBytes(UTF_8))).isEqualTo(text);
  }

  @Test
  void oneCutLetterDoesNotSpoilTheOthers() {
    byte[] whole = "// 전차와 포탄".getBytes(UTF_8);

    assertThat(TextDecoder.decode(Arrays.copyOf(whole, whole.length - 1)))
        .isEqualTo("// 전차와 포\uFFFD");
  }

  @Test
  void aStrayNulIsNotUtf16() {
    assertThat(TextDecoder.decode("int x;\0\0\0\0".getBytes(UTF_8))).isEqualTo("int x;\0\0\0\0");
  }

  @Property(seed = "1", tries = 300)
  void koreanSurvivesBothEncodings(
      @ForAll @CharRange(from = '가', to = '힣') @StringLength(min = 6, max = 40) String words) {
    String text = "// " + words + " 입력\n";

    assertThat(TextDecoder.decode(text.getBytes(UTF_8))).isEqualTo(text);
    assertThat(TextDecoder.decode(text.getBytes(Charset.forName("MS949")))).isEqualTo(text);
  }
}
