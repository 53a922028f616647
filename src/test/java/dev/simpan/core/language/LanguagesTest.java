package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.hint.PasteHints;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
  static List<Language> languages() {
    return Languages.all();
  }

  @ParameterizedTest
  @CsvSource({
    "풀이.JAVA, java",
    "Main.java.txt, java",
    "a.c, c",
    "a.C, cpp",
    "a.CPP, cpp",
    "a.c++, cpp",
    "a.py, python"
  })
  void theExtensionNamesTheLanguage(String fileName, String id) {
    assertThat(Languages.byFileName(fileName)).map(Language::id).hasValue(id);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "java", "notes.txt", "Main.class", "a.abc"})
  void otherNamesHaveNone(String fileName) {
    assertThat(Languages.byFileName(fileName)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("languages")
  void theStarterRunsAndPrintsNothing(Language language) {
    assertThat(run(Source.of(language, language.starter())).printed()).isEmpty();
  }

  @Test
  void theMultiplierScalesTheTimeLimit() {
    assertThat(Languages.byId("python").orElseThrow().timeLimit(1500)).hasMillis(4500);
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.strings().withChars("\"'\\/*#\n\u00A0 R()a{};").ofMaxLength(60);
  }

  @Property(seed = "1", tries = 500)
  void tidyingAndBlankingMoveNothing(@ForAll("scraps") String text) {
    for (LanguageDefinition definition : Languages.definitions()) {
      assertThat(definition.syntax().tidy(text).replace('\u00A0', ' '))
          .isEqualTo(text.replace('\u00A0', ' '));
      assertThat(definition.syntax().code(text).replaceAll("[^\n]", "."))
          .isEqualTo(text.replaceAll("[^\n]", "."));
    }
  }

  /** These patterns run in the judge itself, so no source may overflow its stack. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\\"",
        "\"",
        "/*",
        "'",
        "\"\"\"a\\",
        "R\"(",
        "if ",
        "#coding:",
        "import a",
        " ",
        "print("
      })
  @Tag("full")
  void theLargestSourceOfOneScrapGetsNoHint(String scrap) {
    String text =
        "\"".repeat(scrap.startsWith("\\") ? 1 : 0)
            + scrap.repeat(Source.MAX_BYTES / scrap.length());
    for (LanguageDefinition definition : Languages.definitions()) {
      assertThat(PasteHints.of(definition, definition.syntax().tidy(text))).isEmpty();
    }
  }
}
