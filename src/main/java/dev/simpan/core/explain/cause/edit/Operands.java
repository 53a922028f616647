package dev.simpan.core.explain.cause.edit;

import java.util.regex.Pattern;

/**
 * Finds where an expression of C or C++ starts and ends, by its brackets and operators. A wrong
 * guess gives a variant that does not compile or does not pass, and so names nothing.
 */
public final class Operands {
  /** No search goes further, so that a source of nothing but brackets costs linear time. */
  private static final int REACH = 4000;

  private static final String LOOSER_THAN_SUMS = ",;?:=<>&|^";
  private static final Pattern KEYWORD = Pattern.compile("\\b(?:return|else|do|case)$");
  private static final Pattern CONTROL = Pattern.compile("\\b(?:if|for|while)\\s*+$");

  private final SourceCode code;
  private final String bare;

  public Operands(SourceCode code) {
    this.code = code;
    this.bare = code.bare();
  }

  /** Of an argument, an initializer or the right side of an assignment. */
  public int end(int from) {
    return endAt(from, ",;");
  }

  /** Just after the bracket that closes the one at this place. */
  public int closing(int bracket) {
    return Math.min(bare.length(), endAt(bracket + 1, "") + 1);
  }

  /** Of the operand that follows a cast, or the operator {@code *}. */
  public int endOfFactor(int from) {
    return endAt(afterSign(from), LOOSER_THAN_SUMS + "!+-*/%");
  }

  /** Of the operand that follows {@code +} or {@code -}. */
  public int endOfTerm(int from) {
    return endAt(afterSign(from), LOOSER_THAN_SUMS + "!+-");
  }

  /** Of the left operand of the arithmetic operator at this place. */
  public int startOfOperand(int operator) {
    String stops = LOOSER_THAN_SUMS + "([{}" + (bare.charAt(operator) == '*' ? "+-" : "");
    int start = operator;
    while (start > Math.max(0, operator - REACH) && !code.follows(start, KEYWORD)) {
      char before = bare.charAt(start - 1);
      if (before == ')' || before == ']') {
        int opening = opening(start - 1);
        if (code.follows(opening, CONTROL)) {
          break;
        }
        start = opening;
      } else if (bare.startsWith("->", start - 2)) {
        start -= 2;
      } else if (stops.indexOf(before) >= 0) {
        break;
      } else {
        start--;
      }
    }
    return start;
  }

  private int opening(int bracket) {
    int depth = 0;
    int at = bracket;
    for (; at > Math.max(0, bracket - REACH); at--) {
      depth -= nesting(bare.charAt(at));
      if (depth == 0) {
        break;
      }
    }
    return at;
  }

  private int afterSign(int from) {
    int at = from;
    while (at < bare.length() && " \t\n+-*!".indexOf(bare.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  private int endAt(int from, String stops) {
    int depth = 0;
    int at = from;
    for (; at < Math.min(bare.length(), from + REACH); at++) {
      char letter = bare.charAt(at);
      depth += nesting(letter);
      if (bare.startsWith("->", at) || bare.startsWith("::", at)) {
        at++;
      } else if (depth < 0 || (depth == 0 && stops.indexOf(letter) >= 0)) {
        break;
      }
    }
    return at;
  }

  private static int nesting(char letter) {
    return "([{".indexOf(letter) >= 0 ? 1 : ")]}".indexOf(letter) >= 0 ? -1 : 0;
  }
}
