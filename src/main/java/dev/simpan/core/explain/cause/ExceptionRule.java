package dev.simpan.core.explain.cause;

import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.text.SafeText;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What an exception means in plain words.
 *
 * @param pattern matches the start of "Class: message". Its groups are the note's facts
 */
record ExceptionRule(Pattern pattern, String key) {
  private static final int MAX_FACT_BYTES = 60;

  static ExceptionRule of(String key, String regex) {
    return new ExceptionRule(Pattern.compile(regex, Pattern.DOTALL), key);
  }

  /** By the first rule that matches. */
  static Cause explain(List<ExceptionRule> rules, RunResult run) {
    String type = run.details().exceptionClass();
    String name = type.substring(type.lastIndexOf('.') + 1);
    for (ExceptionRule rule : rules) {
      Matcher match = rule.pattern().matcher(name + ": " + run.details().exceptionMessage());
      if (match.lookingAt()) {
        Object[] facts =
            IntStream.rangeClosed(1, match.groupCount())
                .mapToObj(group -> cleaned(match.group(group)))
                .toArray();
        return Cause.at(run.crashLine(), rule.key(), facts);
      }
    }
    return type.isEmpty()
        ? new Cause(null, run.crashLine(), List.of())
        : Cause.at(run.crashLine(), "cause.exception", cleaned(name));
  }

  /** The program chose these words. */
  private static String cleaned(String text) {
    return SafeText.of(SafeText.forTerminal(text.replaceAll("[\\n\\t]", " ")), MAX_FACT_BYTES);
  }
}
