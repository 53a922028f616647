package dev.simpan.core.format.infer;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the variables of a statement's input section, with bounds such as "1 ≤ N ≤ 10^5". */
final class StatedBounds {
  private static final int MAX_LENGTH = 20_000;
  private static final Pattern INPUT_HEADING =
      Pattern.compile("(?im)^[#*\\s\\[]{0,8}(입력|input)( ?형식| format)?[*:\\]\\s]{0,8}$");
  private static final Pattern OUTPUT_HEADING =
      Pattern.compile("(?im)^[#*\\s\\[]{0,8}(출력|output)( ?형식| format)?[*:\\]\\s]{0,8}$");
  private static final Pattern MARKED = Pattern.compile("[$`]([^$`]+)[$`]");
  private static final String NAME = "[A-Za-z][A-Za-z0-9]{0,11}";
  private static final String TERM =
      "(?:-?\\d+(?:\\.\\d+)?(?:e\\d+)?(?:\\*\\d+)?(?:\\^\\d+)?|" + NAME + ")(?:[-+]\\d+)?";
  private static final String NAMES = NAME + "(?:, ?" + NAME + "){0,7}";
  private static final Pattern CHAIN =
      Pattern.compile(
          "(?<![\\w^*/+.)-])(?:("
              + TERM
              + ")([≤<]))?("
              + NAMES
              + "(?:[≤<]"
              + NAMES
              + "){0,3})([≤<])("
              + TERM
              + ")([\\w(/*^]?)");
  private static final Pattern LONE_LETTER = Pattern.compile("(?<![\\w\\\\])[A-Za-z](?!\\w)");
  private static final Set<String> INDICES = Set.of("i", "j");

  private static final List<Map.Entry<String, String>> SPELLINGS =
      List.of(
          Map.entry(
              "[$`|]|\\\\[,!; ]|\\{,}|\\\\(left|right|[lr]vert)\\b|\\\\(text|math)[a-z]*", ""),
          Map.entry("\\\\le(q|qslant)?(?![a-z])|<=|[≦⩽]|&le;", "≤"),
          Map.entry("\\\\lt(?![a-z])|&lt;", "<"),
          Map.entry("\\\\(times|cdot)(?![a-z])|[×·⋅]", "*"),
          Map.entry("[−–]", "-"),
          Map.entry("(?<=\\d),(?=\\d{3}(?!\\d))", ""),
          Map.entry("_\\{[^{}]{0,20}}|_\\w|(?<=[A-Za-z])(\\[\\w])+|[ᵢⱼ]", ""),
          Map.entry("(?<=\\d)(?=[⁰¹²³⁴-⁹])(?<![⁰¹²³⁴-⁹])", "^"),
          Map.entry("[{}]", ""),
          Map.entry("[ \\t]*([≤<*^])[ \\t]*", "$1"),
          Map.entry("(?<=\\d|\\b[A-Za-z]) ?([-+]) ?(?=\\d)", "$1"));

  /** A bound is in the language of formats, and null where the statement gives none. */
  record Variable(@Nullable String name, @Nullable String low, @Nullable String high) {
    boolean isBounded() {
      return low != null || high != null;
    }
  }

  private StatedBounds() {}

  /** In the order in which the input section first names them. */
  static List<Variable> in(String statement) {
    String text = statement.substring(0, Math.min(statement.length(), MAX_LENGTH));
    Map<String, Variable> bounded = bounded(plain(text));
    String section = inputSection(text);
    String marked =
        MARKED
            .matcher(section)
            .results()
            .map(span -> span.group(1))
            .collect(Collectors.joining(" ; "));
    String mentions = plain(marked.isEmpty() ? section : marked);
    var byPlace = new TreeMap<Integer, Variable>();
    for (Variable variable : bounded.values()) {
      Matcher mention =
          Pattern.compile("(?<![A-Za-z\\\\])" + variable.name() + "(?![A-Za-z0-9])")
              .matcher(mentions);
      byPlace.put(mention.find() ? mention.start() : mentions.length() + byPlace.size(), variable);
    }
    var named = new HashSet<>(bounded.keySet());
    named.addAll(INDICES);
    // In prose, a lone letter may be an article.
    LONE_LETTER
        .matcher(marked.isEmpty() ? "" : mentions)
        .results()
        .filter(letter -> named.add(letter.group()))
        .forEach(letter -> byPlace.put(letter.start(), new Variable(letter.group(), null, null)));
    return List.copyOf(byPlace.values());
  }

  private static String inputSection(String text) {
    Matcher start = INPUT_HEADING.matcher(text);
    String rest = start.find() ? text.substring(start.end()) : text;
    return OUTPUT_HEADING.split(rest, 2)[0];
  }

  private static String plain(String text) {
    String plain = text;
    for (var spelling : SPELLINGS) {
      plain = plain.replaceAll(spelling.getKey(), spelling.getValue());
    }
    return Normalizer.normalize(plain, Normalizer.Form.NFKC);
  }

  /** In "1 ≤ l ≤ r ≤ n", each has the one before it as its lower bound. */
  private static Map<String, Variable> bounded(String text) {
    var found = new LinkedHashMap<String, Variable>();
    for (MatchResult chain : CHAIN.matcher(text).results().toList()) {
      String low = chain.group(1) == null ? null : shifted(chain.group(1), chain.group(2), "+1");
      // What goes on after the term, as in "n(n-1)/2", is more than this reads.
      String high = chain.group(6).isEmpty() ? shifted(chain.group(5), chain.group(4), "-1") : null;
      for (String link : chain.group(3).split("(?<=[≤<])")) {
        String sign = link.substring(link.length() - 1);
        String[] names = link.replaceAll("[≤<]", "").split(", ?");
        for (String name : names) {
          if (!INDICES.contains(name)) {
            found.putIfAbsent(
                name, new Variable(name, low, high == null ? null : shifted(high, sign, "-1")));
          }
        }
        low = shifted(names[0], sign, "+1");
      }
    }
    return found;
  }

  private static String shifted(String term, String sign, String step) {
    String shifted = sign.equals("<") ? term + step : term;
    Matcher sum = Pattern.compile("(-?\\d{1,9})([-+]1)").matcher(shifted);
    return sum.matches()
        ? Long.toString(Long.parseLong(sum.group(1)) + Long.parseLong(sum.group(2)))
        : shifted;
  }
}
