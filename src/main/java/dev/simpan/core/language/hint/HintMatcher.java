package dev.simpan.core.language.hint;

import dev.simpan.core.language.LiveCode;
import dev.simpan.core.language.SourceFile;
import dev.simpan.core.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries {@link HintRule}s on one source. Each pattern of a rule adds its named groups to what is
 * known, and later patterns and the message's arguments use them as {@code $group}.
 */
final class HintMatcher {
  private static final String LINE = "line";
  private static final String NAME = "name";
  private static final Pattern GROUP = Pattern.compile("\\(\\?<(\\p{Alpha}+)>");
  private static final Pattern VARIABLE = Pattern.compile("\\$(\\p{Alpha}+)");
  private static final int MOST_CANDIDATES = 10;
  private static final int LONGEST_VALUE = 100;

  private final LiveCode source;
  private final MatchBudget budget;

  HintMatcher(LiveCode source, MatchBudget budget) {
    this.source = source;
    this.budget = budget;
  }

  Optional<Message> match(HintRule rule, Symptom symptom) {
    if (!rule.isFor(symptom)) {
      return Optional.empty();
    }
    Map<String, String> place =
        symptom.line() == 0 ? Map.of() : Map.of(LINE, String.valueOf(symptom.line()));
    String crashLine = rule.crashLine() == null ? "" : source.line(symptom.line());
    return inText(rule.compiler(), symptom.compilerError(), place)
        .flatMap(known -> inText(rule.crashLine(), crashLine, known))
        .flatMap(known -> inName(rule.name(), known))
        .flatMap(known -> inCode(rule.code(), known))
        .filter(known -> rule.with().stream().allMatch(with -> hasCode(with, known)))
        .filter(known -> rule.unless().stream().noneMatch(unless -> hasText(unless, known)))
        .flatMap(known -> message(rule, known).stream())
        .findFirst();
  }

  private Stream<Map<String, String>> inText(
      @Nullable String pattern, String text, Map<String, String> known) {
    if (pattern == null) {
      return Stream.of(known);
    }
    var found = new ArrayList<Map<String, String>>();
    Matcher match = matcher(pattern, text, known);
    while (found.size() < MOST_CANDIDATES && match.find()) {
      found.add(withGroups(known, match));
    }
    return found.stream();
  }

  private Stream<Map<String, String>> inName(@Nullable String pattern, Map<String, String> known) {
    return inText(
        pattern == null ? null : "\\A(?:" + pattern + ")\\z", known.getOrDefault(NAME, ""), known);
  }

  /** A match may reach into a string, but cannot start in one. It sets the line. */
  private Stream<Map<String, String>> inCode(@Nullable String pattern, Map<String, String> known) {
    if (pattern == null) {
      return Stream.of(known);
    }
    var found = new ArrayList<Map<String, String>>();
    Matcher match = matcher(pattern, source.text(), known);
    while (found.size() < MOST_CANDIDATES && match.find()) {
      if (!source.isInLiteral(match.start())) {
        Map<String, String> more = withGroups(known, match);
        more.put(LINE, String.valueOf(SourceFile.lineAt(source.text(), match.start())));
        found.add(more);
      }
    }
    return found.stream();
  }

  private boolean hasCode(String pattern, Map<String, String> known) {
    return matcher(pattern, source.code(), known).find();
  }

  private boolean hasText(String pattern, Map<String, String> known) {
    return matcher(pattern, source.text(), known).find();
  }

  private Matcher matcher(String pattern, String text, Map<String, String> known) {
    return Pattern.compile(fill(pattern, known, Pattern::quote), Pattern.MULTILINE)
        .matcher(budget.metered(text));
  }

  private static Map<String, String> withGroups(Map<String, String> known, Matcher match) {
    var more = new HashMap<>(known);
    for (String group : names(GROUP, match.pattern().pattern())) {
      String value = match.group(group);
      if (value != null && value.length() <= LONGEST_VALUE) {
        more.put(group, value);
      }
    }
    return more;
  }

  /** Empty if an argument is unknown, as the line is for a program of several files. */
  private static Optional<Message> message(HintRule rule, Map<String, String> known) {
    if (!known.keySet().containsAll(names(VARIABLE, String.join(" ", rule.arguments())))) {
      return Optional.empty();
    }
    return Optional.of(
        new Message(
            rule.key(),
            rule.arguments().stream().map(text -> fill(text, known, value -> value)).toList()));
  }

  private static String fill(String text, Map<String, String> known, UnaryOperator<String> escape) {
    return VARIABLE
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(escape.apply(known.getOrDefault(found.group(1), ""))));
  }

  private static List<String> names(Pattern kind, String text) {
    return kind.matcher(text).results().map(found -> found.group(1)).toList();
  }
}
