package dev.simpan.core.explain.cause;

import dev.simpan.core.language.program.RunResult;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;

/** Says why Java crashed. Its exceptions tell enough, so nothing runs again. */
final class JavaCrash {
  private static final Pattern FRAME =
      Pattern.compile("(?m)^\\tat [^/\\n]{1,300}\\(Main\\.java:(\\d{1,7})\\)$");
  private static final Pattern READS_TOKEN =
      Pattern.compile("java\\.util\\.StringTokenizer\\.nextToken\\(");
  private static final Pattern READS_INPUT = Pattern.compile("java\\.util\\.Scanner\\.");
  private static final Pattern READS_LINE = Pattern.compile("\\breadLine\\s*+\\(");
  private static final String INDEX = "\\w*IndexOutOfBoundsException: ";

  private static final List<ExceptionRule> RULES =
      List.of(
          ExceptionRule.of(
              "cause.index",
              INDEX
                  + "[Ii]ndex:? (-?\\d++)(?: out of bounds for length|, ?Size:|, ?length) (\\d++)"),
          ExceptionRule.of(
              "cause.range",
              INDEX
                  + "(?:begin|start|Range \\[) ?(-?\\d++), (?:end )?(-?\\d++)(?:,|\\) out of bounds for) length (\\d++)"),
          ExceptionRule.of("cause.index-alone", INDEX + "\\w++ index out of range: (-?\\d++)"),
          ExceptionRule.of("cause.unknown-index", INDEX),
          ExceptionRule.of(
              "cause.end-of-input", "NullPointerException: .*Reader\\.readLine\\(\\)\" is null"),
          ExceptionRule.of(
              "cause.null-key", "NullPointerException: .*Map\\.get\\(Object\\)\" is null"),
          ExceptionRule.of(
              "cause.null-from-empty",
              "NullPointerException: .*\"java\\.util\\.\\w++\\.(?:poll|peek)\\w*+\\(\\)\" is null"),
          ExceptionRule.of(
              "cause.null-named",
              "NullPointerException: .*because (?:the return value of )?\"([^\"<]++)\" is null"),
          ExceptionRule.of("cause.null", "NullPointerException"),
          ExceptionRule.of(
              "cause.division", "ArithmeticException: (?:/ by zero|.*[dD]ivi\\w++ by zero)"),
          ExceptionRule.of(
              "cause.overflow-read",
              "(?:NumberFormat|InputMismatch)Exception: For input string: \"-?\\d{10,}\"$"),
          ExceptionRule.of(
              "cause.empty-text", "NumberFormatException: (?:For input string: \"\"|empty String)"),
          ExceptionRule.of(
              "cause.not-a-number", "NumberFormatException: For input string: \"(.*)\""),
          ExceptionRule.of("cause.unknown-text", "(?:NumberFormat|InputMismatch)Exception"),
          ExceptionRule.of("cause.empty", "EmptyStackException|NoSuchElementException"),
          ExceptionRule.of("cause.bad-size", "NegativeArraySizeException"),
          ExceptionRule.of("cause.changed-in-loop", "ConcurrentModificationException"),
          ExceptionRule.of(
              "cause.not-comparable", "ClassCastException: .*to class java\\.lang\\.Comparable"),
          ExceptionRule.of(
              "cause.bad-order", "IllegalArgumentException: Comparison method violates"),
          ExceptionRule.of(
              "cause.bad-format", "(?:IllegalFormat|MissingFormat|UnknownFormat)\\w++"),
          ExceptionRule.of("cause.allocation", "OutOfMemoryError"),
          ExceptionRule.of("cause.assertion", "AssertionError"));

  private JavaCrash() {}

  static Cause find(Suspect suspect) {
    if (!suspect.crashed()) {
      return Cause.NONE;
    }
    RunResult run = suspect.failure().run();
    String type = run.details().exceptionClass();
    String trace = run.details().errorOutput();
    int line = run.crashLine();
    if (type.equals(StackOverflowError.class.getName())) {
      List<Integer> frames =
          FRAME.matcher(trace).results().map(frame -> Integer.parseInt(frame.group(1))).toList();
      int repeated = suspect.code().checked(Recursion.lineOf(frames));
      return Cause.at(repeated > 0 ? repeated : line, "cause.recursion");
    }
    if (type.equals(NoSuchElementException.class.getName())) {
      if (!trace.contains(type)) {
        // Debug output has crowded out the stack, which alone tells what ran out.
        return Cause.at(line, "cause.exception", NoSuchElementException.class.getSimpleName());
      }
      if (READS_INPUT.matcher(trace).find()) {
        return Cause.at(line, "cause.end-of-input");
      }
      if (READS_TOKEN.matcher(trace).find()) {
        return Cause.at(line, "cause.end-of-line");
      }
    }
    // The null that readLine gives at the end is usually handed straight to the library.
    boolean gotNull =
        (type.equals(NullPointerException.class.getName())
                && trace.contains("StringTokenizer.<init>"))
            || run.details().exceptionMessage().matches("null|Cannot parse null string.*");
    return gotNull && suspect.code().has(READS_LINE)
        ? Cause.at(line, "cause.end-of-input")
        : ExceptionRule.explain(RULES, run);
  }
}
