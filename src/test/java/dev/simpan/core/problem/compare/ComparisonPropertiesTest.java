package dev.simpan.core.problem.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The streaming comparisons agree with their definitions on every pair of short texts. */
class ComparisonPropertiesTest {
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("a \n").ofMaxLength(4);
  }

  @Property(generation = GenerationMode.EXHAUSTIVE)
  void lines(@ForAll("texts") String expected, @ForAll("texts") String actual) throws IOException {
    assertThat(Comparison.lines().compare(ByteSource.of(expected), ByteSource.of(actual)).isEmpty())
        .isEqualTo(trimmedLines(expected).equals(trimmedLines(actual)));
  }

  @Property(generation = GenerationMode.EXHAUSTIVE)
  void tokens(@ForAll("texts") String expected, @ForAll("texts") String actual) throws Exception {
    var comparison = Comparison.tokens(List.of());
    assertThat(comparison.compare(ByteSource.of(expected), ByteSource.of(actual)).isEmpty())
        .isEqualTo(words(expected).equals(words(actual)));
  }

  private static String trimmedLines(String text) {
    return text.replaceAll(" +\\n", "\n").stripTrailing();
  }

  private static String words(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }
}
