package dev.simpan.core.problem.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TextNormaliserTest {
  private static String normalised(byte[] bytes) throws IOException, ProblemException {
    Path from = Files.write(Files.createTempFile("raw", ""), bytes);
    Path to = Files.createTempFile("normal", "");
    try {
      TextNormaliser.copy(from, to);
      return Files.readString(to);
    } finally {
      Files.delete(from);
      Files.deleteIfExists(to);
    }
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("a가 \t\r\n").ofMaxLength(12);
  }

  @Provide
  Arbitrary<String> unicodeEncodings() {
    return Arbitraries.of("UTF-8", "UTF-16LE", "UTF-16BE");
  }

  @Property(seed = "1")
  void onlyWhatCannotBeSeenChanges(
      @ForAll("texts") String text, @ForAll("unicodeEncodings") String encoding) throws Exception {
    String seen = text.replaceAll("\\r\\n?", "\n").replaceAll("[ \\t]+\\n", "\n").stripTrailing();
    assertThat(normalised(("\uFEFF" + text).getBytes(Charset.forName(encoding))))
        .isEqualTo(seen.isEmpty() ? "" : seen + "\n");
  }

  @Example
  void koreanFarIntoAFileKeepsItsLetters() throws Exception {
    String text = "1 2 3\n".repeat(10_000) + "똠방각하\n";
    assertThat(normalised(text.getBytes(Charset.forName("MS949")))).isEqualTo(text);
    assertThat(normalised(text.getBytes(UTF_8))).isEqualTo(text);
  }

  @Example
  void aFileThatIsNotTextIsRefused() {
    assertThatThrownBy(() -> normalised(new byte[] {0x7F, 'E', 'L', 'F', 2, 1, 1, 0, 0, 0}))
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("not a text file");
  }
}
