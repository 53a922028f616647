package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.NativeFault.Kind;
import dev.simpan.core.explain.cause.edit.CodeEdits;
import dev.simpan.core.explain.cause.edit.Operands;
import dev.simpan.core.explain.cause.edit.SourceCode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A C or C++ program in which an int has 64 bits, and a 64-bit sum or product that overflowed 128.
 */
final class WiderIntegers {
  static final Pattern INT_IS_A_MACRO = Pattern.compile("#\\s*+define\\s++int\\b");
  static final Pattern LIMITS = Pattern.compile("\\bINT_M(?:AX|IN)\\b");

  private static final String PLAIN_INT =
      "\\bint(?:32_t)?\\b(?<!\\b(?:long|short|unsigned|signed)\\s{1,9}int)"
          + "(?<!operator\\s{0,9}(?:\\+\\+|--)\\s{0,9}\\(\\s{0,9}int)"
          + "(?!\\s++(?:main|argc|long)\\b)";
  private static final String INT_LITERAL =
      "(?<![\\w.'])(?<![\\d.][eE][-+])(?:0[xX][\\p{XDigit}']++|\\d[\\d']*+)(?![\\w.])";
  private static final Pattern OPERATOR = Pattern.compile("(?!\\+\\+|--)[-+*]");
  private static final Pattern OWN_FUNCTION =
      Pattern.compile("\\b(?:void|int)\\s++(qsort|abs|atoi)\\s*+\\(");

  private final Suspect suspect;
  private final SourceCode code;
  private final boolean wideLimits;

  /** Where each overflow's operator stands. One inside the library or a macro has no place. */
  private final Map<NativeFault, Integer> operators = new LinkedHashMap<>();

  /**
   * @param wideLimits whether INT_MAX and INT_MIN move too, for a program whose infinities they are
   */
  WiderIntegers(
      Suspect suspect, SanitizedRun run, List<NativeFault> overflows, boolean wideLimits) {
    this.suspect = suspect;
    this.code = suspect.code();
    this.wideLimits = wideLimits;
    for (NativeFault fault : overflows) {
      int offset = run.offsetOf(fault);
      if (offset >= 0
          && offset < code.bare().length()
          && OPERATOR.matcher(code.bare()).region(offset, code.bare().length()).lookingAt()) {
        operators.put(fault, offset);
      }
    }
  }

  /** Whether {@link #butOn} its line lets it happen again. */
  boolean canSpare(NativeFault overflow) {
    return operators.containsKey(overflow);
  }

  Variant everywhere() {
    return butOn(0);
  }

  /** The operators of one line overflow as before. */
  Variant butOn(int line) {
    var edits = new CodeEdits(code);
    if (!code.has(INT_IS_A_MACRO)) {
      widenInts(edits);
    }
    if (wideLimits) {
      edits.inCode("\\bINT_MAX\\b", "(1L << 61)").inCode("\\bINT_MIN\\b", "(-(1L << 61))");
    }
    operators.forEach(
        (fault, offset) -> {
          boolean wide = fault.kind() == Kind.LONG_OVERFLOW;
          boolean compound = code.bare().startsWith("=", offset + 1);
          if (fault.line() == line && !wide) {
            narrowAgain(edits, offset, compound);
          } else if (fault.line() != line && wide && !compound) {
            boolean product = code.bare().charAt(offset) == '*';
            edits.replace(offset, offset, product ? "*(__int128)1" : "+(__int128)0");
          }
        });
    return Variant.of(edits.text(), "-fwrapv").withHeader("widened.h");
  }

  private void widenInts(CodeEdits edits) {
    Set<String> own =
        OWN_FUNCTION
            .matcher(code.bare())
            .results()
            .map(function -> function.group(1))
            .collect(Collectors.toSet());
    Map.of(
            "qsort",
            "simpan_qsort",
            "atoi",
            "atol",
            "abs",
            suspect.dialect() == Dialect.C ? "labs" : "abs")
        .forEach(
            (name, wide) ->
                edits.inCode(
                    "(?:std::)?\\b" + name + "(?=\\s*+\\()",
                    own.contains(name) || name.equals(wide) ? "$0" : wide));
    edits
        .inCode(PLAIN_INT, "long")
        .inCode(INT_LITERAL, "$0L")
        .inCode("\\bstoi\\b", "stol")
        .inStrings(start -> true, "(?<!%)(%[-+ 0#]{0,3}\\d{0,3})([di])", "$1l$2");
  }

  private void narrowAgain(CodeEdits edits, int operator, boolean compound) {
    var operands = new Operands(code);
    int start = operands.startOfOperand(operator);
    if (compound) {
      String target = code.text().substring(start, operator);
      edits.wrap(
          start, operands.end(operator + 2), " (", ", " + target + " = (int) " + target + ")");
    } else {
      int end =
          code.bare().charAt(operator) == '*'
              ? operands.endOfFactor(operator + 1)
              : operands.endOfTerm(operator + 1);
      edits.wrap(start, end, " (long) (int) (", ")");
    }
  }
}
