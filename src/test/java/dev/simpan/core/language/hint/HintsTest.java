package dev.simpan.core.language.hint;

import static dev.simpan.core.language.TestToolchain.source;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.LanguageDefinition;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.LiveCode;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.SourceFiles;
import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.language.hint.Symptom.Kind;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

class HintsTest {
  private static final Symptom WRONG = Symptom.of(Kind.WA);

  @Test
  void noNearMissGetsAHint() throws IOException {
    var softly = new SoftAssertions();
    try (InputStream file = getClass().getResourceAsStream("/near-misses.yaml")) {
      Map<String, List<String>> programs = new Yaml().load(file);
      programs.forEach(
          (language, texts) ->
              texts.forEach(
                  text -> softly.assertThat(hint(language, text, WRONG)).as(text).isEmpty()));
    }
    softly.assertAll();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#ifdef LOCAL\n#else\n%s\n#endif",
        "#define LOCAL\n#if defined(LOCAL)\n%s\n#endif",
        "#if 0\n#elif !defined LOCAL\n%s\n#endif",
        "#ifdef DEBUG\n#endif\nvoid setUp() { %s } int main() { setUp(); }",
        "// 🙂\nint main() { if (n) n--;\n%s }",
      })
  void codeThatDoesRunOnTheJudgeIsSeen(String frame) {
    assertThat(hint("c", frame.formatted("freopen(\"in\", \"r\", stdin);"), WRONG))
        .hasValue(Message.of("run.file", 3));
  }

  @ParameterizedTest
  @CsvSource({
    "'Scanner a = new Scanner(System.in); a.nextInt();\nnew Scanner(System.in).nextInt();', true",
    "'static int read() {\nreturn new Scanner(System.in).nextInt(); }', true",
    "'Scanner idle = new Scanner(System.in);\nnew Scanner(System.in).nextInt();', false",
    "'for (;;) { n++; } Scanner a = new Scanner(System.in);\na.nextInt();', false",
    "'new Scanner(System.in); new Scanner(System.in);\nqueue.remove();', false",
  })
  void onlyASecondReaderIsBlamedForALackOfInput(String text, boolean blamed) {
    var crash = new Symptom(Kind.RE, "java.util.NoSuchElementException", 2, "");

    assertThat(hint("java", text, crash).isPresent()).isEqualTo(blamed);
  }

  @ParameterizedTest
  @CsvSource({
    "'int n; void f() { n++; } long n;', ''",
    "'#include <stdio.h>\nint main() { return array; }', ''",
    "'#include <string.h>\nint index[9]; int main() { scanf_s(\"\"); }', hint.library-name",
  })
  void theAuthorsOwnNamesAreNotBlamedOnTheLibrary(String text, String key) {
    assertThat(TestToolchain.error(source("c", text)).hints())
        .map(Message::key)
        .isEqualTo(key.isEmpty() ? List.of() : List.of(key));
  }

  @Test
  void eachHabitOfOneSourceIsToldOnce() {
    String text = "int main() {\nscanf_s(\"\");\nscanf_s(\"\");\ngets(0); }";

    assertThat(TestToolchain.error(source("cpp", text)).hints())
        .containsExactly(
            Message.of("hint.secure-function", 2, "scanf_s", "scanf"),
            Message.of("hint.gets", 4, "gets"));
  }

  /** The limit is far above what these take, and far below what quadratic work would. */
  @ParameterizedTest
  @Tag("full")
  @Timeout(30)
  @ValueSource(
      strings = {
        "void f(){",
        "static void f() ",
        "Scanner a=",
        "#if 1\n",
        "#define a\\\n",
        "def a\n ",
        "a=new b(",
        "printf(",
        "main(){x",
        "a",
        " ",
        "\n"
      })
  void theLargestSourceOfOneScrapIsReadQuickly(String scrap) {
    String text = "print" + "\n" + scrap.repeat((Source.MAX_BYTES - 6) / scrap.length());
    for (String language : List.of("c", "java", "python")) {
      var hints = new Hints(SourceFiles.of(source(language, text)));

      assertThat(hints.afterRun(WRONG)).isEmpty();
      assertThat(hints.afterRun(new Symptom(Kind.RE, "run.exit", 2, ""))).isEmpty();
    }
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of(
            "#if a",
            "#else",
            "#endif",
            "#define a",
            "void f(){",
            "def f():",
            "}",
            "\n",
            "\"",
            "//",
            "/*",
            "*/",
            " ",
            "🙂")
        .list()
        .ofMaxSize(20)
        .map(scraps -> String.join("", scraps));
  }

  @Property(seed = "1")
  void liveCodeOnlyBlanks(@ForAll("scraps") String text) {
    for (LanguageDefinition definition : Languages.definitions()) {
      LiveCode live = LiveCode.of(definition.syntax(), text);
      for (int at = 0; at < text.length(); at++) {
        char blank = text.charAt(at) == '\n' ? '\n' : ' ';
        assertThat(live.text().charAt(at)).isIn(text.charAt(at), blank);
        assertThat(live.code().charAt(at)).isIn(live.text().charAt(at), blank);
      }
    }
  }

  private static Optional<Message> hint(String language, String text, Symptom symptom) {
    return new Hints(SourceFiles.of(source(language, text))).afterRun(symptom);
  }
}
