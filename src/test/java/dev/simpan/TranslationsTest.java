package dev.simpan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TranslationsTest {
  private static final Path MAIN = Path.of(System.getProperty("simpan.root"), "src/main");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");

  /** A quoted key. A file name or a property, such as {@code problem.yaml}, can look the same. */
  private static final Pattern KEY =
      Pattern.compile(
          "(?:t:say|\\.say|Message\\.of|Refusal\\.\\w+|new Refusal|StartupException|\\.reject|\\.error)"
              + "\\(\\s*(?:[\\w.]+,\\s*)?[\"']([a-z]+\\.[a-z0-9-]*[a-z0-9])[\"']\\s*[,)]");

  @Test
  void everyMessageIsInBothLanguagesWithTheSameArguments() throws IOException {
    var english = messages(UiLanguage.ENGLISH);
    var korean = messages(UiLanguage.KOREAN);
    assertThat(korean.keySet()).containsExactlyElementsOf(english.keySet());
    english.remove("text.bilingual");
    assertThat(english)
        .allSatisfy(
            (key, text) ->
                assertThat(placeholders(korean.get(key))).as(key).isEqualTo(placeholders(text)));
  }

  @Test
  void everyKeyInCodeOrTemplatesHasAMessage() throws IOException {
    var used = new TreeSet<String>();
    for (Path file : files(".*\\.(java|html)")) {
      KEY.matcher(Files.readString(file)).results().forEach(found -> used.add(found.group(1)));
    }
    assertThat(used).hasSizeGreaterThan(100).isSubsetOf(messages(UiLanguage.ENGLISH).keySet());
  }

  private static Map<String, String> messages(UiLanguage uiLanguage) throws IOException {
    var messages = new TreeMap<String, String>();
    for (Path file : files(".*_" + uiLanguage.code() + "\\.properties")) {
      var bundle = new Properties();
      try (var reader = Files.newBufferedReader(file)) {
        bundle.load(reader);
      }
      bundle
          .stringPropertyNames()
          .forEach(
              key ->
                  messages.put(key, uiLanguage.say(key, "{0}", "{1}", "{2}", "{3}", "{4}", "{5}")));
    }
    assertThat(messages).allSatisfy((key, text) -> assertThat(text).isNotBlank().isNotEqualTo(key));
    return messages;
  }

  private static Set<String> placeholders(String text) {
    return PLACEHOLDER.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  private static List<Path> files(String name) throws IOException {
    try (var tree = Files.walk(MAIN)) {
      return tree.filter(file -> file.getFileName().toString().matches(name)).toList();
    }
  }
}
