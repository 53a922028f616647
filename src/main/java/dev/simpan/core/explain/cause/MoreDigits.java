package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.edit.CodeEdits;
import dev.simpan.core.explain.cause.edit.Operands;
import dev.simpan.core.explain.cause.edit.SourceCode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The changes that make a program print, or compute with, more digits. */
final class MoreDigits {
  private static final Pattern SCANF = Pattern.compile("scanf\\s*+\\([^;()]*+$");
  private static final Pattern USES_COUT = Pattern.compile("\\bcout\\b");
  private static final Pattern ROUND = Pattern.compile("\\bround\\s*+\\(");
  private static final String MATH =
      "sqrt|cbrt|pow|floor|ceil|round|fabs|fmod|exp|log|log2|log10|hypot|sin|cos|tan|atan2?|acos|asin";
  private static final String DECIMAL =
      "(?<![\\w.])((?:\\d++\\.\\d*+|\\.\\d++|\\d++(?=[eEfF]))(?:[eE][-+]?\\d++)?+)";

  private MoreDigits() {}

  static CodeEdits printed(Dialect dialect, SourceCode code, CodeEdits edits) {
    edits.inStrings(
        start -> !code.follows(start, SCANF),
        "(?<!%)(%[-+0#]?\\d{0,3})(?:\\.\\d{1,2})?([lL]?[feg])",
        "$1.17$2");
    return switch (dialect) {
      case C -> edits;
      case CPP ->
          code.has(USES_COUT)
              ? edits
                  .inCode("\\b((?:set)?precision)\\s*+\\(\\s*+\\w++\\s*+\\)", "$1(17)")
                  .append("static const auto simpan_digits = std::cout.precision(17);")
              : edits;
      case JAVA ->
          edits
              .inStrings(start -> true, "^(\"[#0]*+\\.[#0]++)\"$", "$1############\"")
              .inCode("\\bsetScale\\s*+\\(\\s*+[1-9]\\d?", "setScale(17")
              .inCode("\\bMath\\.round(?=\\s*+\\([^;]{1,200}\\)\\s*+/\\s*+10++\\.)", "");
      case PYTHON ->
          unrounded(code, edits)
              .inStrings(start -> true, "([:'\"]\\d{0,3})\\.\\d{1,2}([feg]?[}'\"])", "$1.17$2");
    };
  }

  /** Python's {@code round(x, 2)}. */
  private static CodeEdits unrounded(SourceCode code, CodeEdits edits) {
    var operands = new Operands(code);
    for (Matcher call = ROUND.matcher(code.bare()); call.find(); ) {
      int comma = operands.end(call.end());
      int end = operands.end(Math.min(comma + 1, code.bare().length()));
      if (code.bare().substring(comma, end).matches(",\\s*+[1-9]\\d?\\s*+")) {
        edits.replace(comma, end, ", 17");
      }
    }
    return edits;
  }

  /** In place of float, in any language but Python, whose float is a double. */
  static CodeEdits doubles(Dialect dialect, SourceCode code) {
    var edits =
        new CodeEdits(code).inCode("\\bfloat\\b", "double").inCode(DECIMAL + "[fF]\\b", "($1+0.0)");
    return dialect == Dialect.JAVA
        ? edits
            .inCode("\\b(parse|next)?Float\\b", "$1Double")
            .inCode("\\bfloatValue\\b", "doubleValue")
        : edits
            .inCode("\\b(" + MATH + ")f(?=\\s*+\\()", "$1")
            .inCode("\\bstof\\b", "stod")
            .inStrings(start -> code.follows(start, SCANF), "(%\\d{0,3})([feg])", "$1l$2");
  }

  /** With doubles that hold every 64-bit integer. */
  static Variant pastDouble(Dialect dialect, SourceCode code) {
    return switch (dialect) {
      case JAVA -> Variant.of(code.text(), "exact-reals");
      case PYTHON -> Variant.script("exact_reals.py", code.text());
      case C, CPP ->
          Variant.of(
              new CodeEdits(code)
                  .inCode("\\bdouble\\b(?<!\\blong\\s{1,9}double)", "long double")
                  .inCode(DECIMAL + "(?![\\w.])", "$1L")
                  .inCode("(?:std::)?\\b(" + MATH + ")(?=\\s*+\\()", "__builtin_$1l")
                  .inCode("\\bstod\\b", "stold")
                  .inStrings(
                      start -> true, "(?<!%)(%[-+0#]?\\d{0,3}(?:\\.\\d{0,2})?)l?([feg])", "$1L$2")
                  .text());
    };
  }
}
