package dev.simpan.core.explain.naming;

import static dev.simpan.core.explain.run.OutputText.commonHead;
import static dev.simpan.core.explain.run.OutputText.isProse;
import static dev.simpan.core.explain.run.OutputText.lines;

import dev.simpan.core.explain.run.Observation;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ways in which an output can have the right content and the wrong form. */
enum FormatFault {
  SPACING("format-spacing"),
  LETTER_CASE("format-letter-case"),
  PUNCTUATION("format-punctuation"),
  EXTRA_LINES("format-extra-lines");

  private static final Pattern WORD_OR_NUMBER = Pattern.compile("\\p{L}+|-?\\d+(\\.\\d+)?");
  private static final Pattern WHITESPACE = Pattern.compile("(?U)\\s+");
  private static final int QUOTED_BYTES = 200;

  private final String id;

  FormatFault(String id) {
    this.id = id;
  }

  static Optional<FormatFault> of(Observation failure) {
    return Stream.of(values())
        .filter(fault -> failure.verdict() == Verdict.WA)
        .filter(fault -> fault.explains(failure.expected(), failure.actual()))
        .findFirst();
  }

  /**
   * The counterexample's fault, if the program's other wrong outputs mostly have one too. On one
   * input alone, a wrong answer such as {@code 1 23} for {@code 12 3} can look like one by chance.
   */
  static Optional<NamedMistake> behind(Observation counterexample, List<Observation> others) {
    var wrong = others.stream().filter(seen -> seen.verdict() == Verdict.WA).toList();
    long alike = wrong.stream().filter(seen -> of(seen).isPresent()).count();
    return of(counterexample)
        .filter(fault -> 2 * alike > wrong.size())
        .map(fault -> fault.mistake(counterexample));
  }

  private boolean explains(String expected, String actual) {
    return switch (this) {
      case SPACING -> squeezed(expected).equals(squeezed(actual));
      case LETTER_CASE -> squeezed(expected).equalsIgnoreCase(squeezed(actual));
      case PUNCTUATION -> differInPunctuation(expected, actual);
      case EXTRA_LINES -> hasExtraLines(expected, actual);
    };
  }

  private NamedMistake mistake(Observation failure) {
    List<String> expected = lines(failure.expected());
    List<String> actual = lines(failure.actual());
    int line = commonHead(expected, actual);
    List<String> quoted = this == EXTRA_LINES ? actual : expected;
    String text = line < quoted.size() ? SafeText.of(quoted.get(line), QUOTED_BYTES) : "";
    return new NamedMistake(id, Message.of("explain." + id, line + 1, text));
  }

  private static boolean differInPunctuation(String expectedText, String actualText) {
    List<String> expected = lines(expectedText);
    List<String> actual = lines(actualText);
    return expected.size() == actual.size()
        && IntStream.range(0, expected.size())
            .allMatch(line -> saySame(expected.get(line), actual.get(line)));
  }

  private static boolean saySame(String expected, String actual) {
    return expected.equals(actual) || (isProse(expected) && words(expected).equals(words(actual)));
  }

  /** Prompts and debug prints: the answer's lines are all there, in order, among others. */
  private static boolean hasExtraLines(String expectedText, String actualText) {
    var expected = new ArrayDeque<>(lines(expectedText));
    for (String line : lines(actualText)) {
      if (line.equals(expected.peek())) {
        expected.remove();
      }
    }
    return expected.isEmpty();
  }

  private static List<String> words(String line) {
    return WORD_OR_NUMBER
        .matcher(line.toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .toList();
  }

  private static String squeezed(String text) {
    return WHITESPACE.matcher(text).replaceAll("");
  }
}
