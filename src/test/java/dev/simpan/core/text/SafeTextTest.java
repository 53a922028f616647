package dev.simpan.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafeTextTest {
  @Test
  void showsNulAndLoneSurrogates() {
    assertThat(SafeText.of("a\0b\uD800c😀")).isEqualTo("a␀b\uFFFDc😀");
  }

  @Test
  void keepsTextThatFitsExactly() {
    assertThat(SafeText.of("가나다".getBytes(UTF_8), 9)).isEqualTo("가나다");
  }

  @Test
  void cutsBetweenLettersAndSaysSo(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("output"), "가나다라마바사");

    assertThat(SafeText.head(file, 10)).isEqualTo("가나…");
  }

  @Test
  void disarmsTerminalControls() {
    assertThat(SafeText.forTerminal("\033[2J\rok\u009B\u202E\tx\r\n"))
        .isEqualTo("␛[2J␍ok\uFFFD\uFFFD\tx\n");
  }

  @Property(seed = "1", tries = 500)
  void anyBytesBecomeStorableTextWithinTheLimit(
      @ForAll byte[] bytes, @ForAll @IntRange(max = 64) int limit) {
    String text = SafeText.of(bytes, limit);

    assertThat(text).doesNotContain("\0");
    assertThat(text.getBytes(UTF_8))
        .hasSizeLessThanOrEqualTo(limit)
        .asString(UTF_8)
        .isEqualTo(text);
  }
}
