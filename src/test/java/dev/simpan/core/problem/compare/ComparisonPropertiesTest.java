package dev.simpan.core.problem.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The streaming comparisons agree with their definitions on whole strings. */
class ComparisonPropertiesTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("aA가 \r\n").ofMaxLength(5);
  }

  @Property(seed = "1", tries = 5000)
  void lines(@ForAll("texts") String expected, @ForAll("texts") String actual) throws IOException {
    assertThat(Comparison.lines().compare(Content.of(expected), Content.of(actual)).isEmpty())
        .isEqualTo(trimmedLines(expected).equals(trimmedLines(actual)));
  }

  @Property(seed = "1", tries = 5000)
  void tokens(@ForAll("texts") String expected, @ForAll("texts") String actual) throws Exception {
    var comparison = Comparison.tokens(List.of());
    assertThat(comparison.compare(Content.of(expected), Content.of(actual)).isEmpty())
        .isEqualTo(words(expected).equals(words(actual)));
  }

  private static String trimmedLines(String text) {
    return text.replaceAll("[ \\r]+\\n", "\n").stripTrailing();
  }

  private static String words(String text) {
    return text.strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
  }
}
