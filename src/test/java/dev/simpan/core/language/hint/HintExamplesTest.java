package dev.simpan.core.language.hint;

import static dev.simpan.core.language.TestToolchain.LIMITS;
import static dev.simpan.core.language.TestToolchain.compile;
import static dev.simpan.core.language.TestToolchain.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.LanguageDefinition;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.language.program.Compilation;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.yaml.snakeyaml.Yaml;

/** Runs the example of every hint, as it is written and after its advice is followed. */
class HintExamplesTest {
  /**
   * @param says the first arguments of the hint
   * @param fix a text, and what replaces it everywhere
   */
  record Example(String source, String input, String prints, List<String> says, List<String> fix) {
    Example {
      input = Objects.requireNonNullElse(input, "21\n");
      prints = Objects.requireNonNullElse(prints, "42");
      says = Objects.requireNonNullElse(says, List.of());
    }
  }

  @JsonIgnoreProperties(ignoreUnknown = true)
  record Entry(String key, Example example) {}

  record Row(Language language, String key, Example example, boolean repeated) {
    @Override
    public String toString() {
      return language.id() + " " + key + " " + example.says();
    }
  }

  record Judged(boolean accepted, List<Message> notes, String log) {}

  static List<Row> all() {
    var rows = new ArrayList<Row>();
    var tables = new HashSet<String>();
    for (LanguageDefinition definition : Languages.definitions()) {
      for (String table : definition.hints()) {
        boolean repeated = !tables.add(table);
        Object entries = new Yaml().load(Languages.resource(table));
        for (Entry entry : new ObjectMapper().convertValue(entries, Entry[].class)) {
          rows.add(new Row(definition.language(), entry.key(), entry.example(), repeated));
        }
      }
    }
    return rows;
  }

  static List<Row> inTheirFirstLanguage() {
    return all().stream().filter(row -> !row.repeated()).toList();
  }

  static List<Row> inOtherLanguages() {
    return all().stream().filter(Row::repeated).toList();
  }

  @ParameterizedTest
  @MethodSource("inTheirFirstLanguage")
  void theExampleFailsAndGetsItsHint(Row row) {
    Judged judged = judge(row, row.example().source());

    assertThat(judged.accepted()).isFalse();
    assertThat(judged.notes())
        .as("%s: %s", row, judged)
        .filteredOn(note -> note.key().startsWith("hint.") || note.key().equals(row.key()))
        .singleElement()
        .satisfies(
            hint -> {
              List<String> says = row.example().says();
              assertThat(hint.key()).isEqualTo(row.key());
              assertThat(hint.arguments().stream().limit(says.size())).isEqualTo(says);
              assertThat(UiLanguage.ENGLISH.say(hint)).contains(" ");
              assertThat(UiLanguage.KOREAN.say(hint)).containsPattern("\\p{IsHangul}");
              hint.arguments()
                  .forEach(word -> assertThat(UiLanguage.ENGLISH.say(hint)).contains(word));
            });
  }

  @ParameterizedTest
  @MethodSource("inOtherLanguages")
  @Tag("full")
  void soItDoesInEveryLanguageThatSharesTheTable(Row row) {
    theExampleFailsAndGetsItsHint(row);
  }

  @ParameterizedTest
  @MethodSource("all")
  @Tag("full")
  void followingTheHintMendsTheExampleAndEndsTheHint(Row row) {
    List<String> fix = row.example().fix();
    Judged judged = judge(row, row.example().source().replace(fix.get(0), fix.get(1)));

    assertThat(judged.accepted()).as("%s: %s", row, judged).isTrue();
    assertThat(judged.notes()).as("%s", row).isEmpty();
  }

  private static Judged judge(Row row, String text) {
    Compilation compilation = compile(TestToolchain.get(), Source.of(row.language(), text));
    if (compilation instanceof CompileError error) {
      return new Judged(false, error.hints(), error.output());
    }
    try (var program = (Program) compilation) {
      var ran = run(program, row.example().input(), LIMITS);
      boolean right = ran.output().strip().equals(row.example().prints());
      return new Judged(ran.outcome() == Outcome.OK && right, ran.notes(), ran.toString());
    }
  }
}
