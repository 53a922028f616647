package dev.simpan.core.language;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows the {@code #if}s of a C or C++ source, as far as hints need it. The real preprocessor
 * would cost another box. Where a condition is more than one macro or number, no branch is kept.
 */
final class Preprocessor {
  private static final Pattern LINE =
      Pattern.compile("(?md)^(?:[ \\t]*+#[ \\t]*+(?<directive>\\w++)[ \\t]*+)?(?<rest>.*+)");
  private static final Pattern CONDITION =
      Pattern.compile("(?<not>!)?+(?<defined>defined)?+\\(?+(?<word>\\w++)\\)?+");
  private static final Pattern MACRO = Pattern.compile("\\w*+");

  private enum Branch {
    KEPT,
    /** Dropped, and a later one may be kept. */
    FALSE,
    /** Dropped, as all later ones are. */
    CLOSED
  }

  private final Set<String> defined;
  private final Deque<Branch> open = new ArrayDeque<>();

  Preprocessor(List<String> predefined) {
    this.defined = new HashSet<>(predefined);
  }

  /** Tells where each starts and ends. The conditions themselves are among them. */
  void forEachDroppedLine(String code, BiConsumer<Integer, Integer> action) {
    for (Matcher line = LINE.matcher(code); line.find(); ) {
      String directive = line.group("directive");
      boolean isCondition = directive != null && follow(directive, line.group("rest"));
      if (isCondition || !isKept()) {
        action.accept(line.start(), line.end());
      }
    }
  }

  /** Whether the directive opens, switches or closes a branch. */
  private boolean follow(String directive, String rest) {
    switch (directive) {
      case "if" -> enter(rest);
      case "ifdef" -> enter("defined " + rest);
      case "ifndef" -> enter("!defined " + rest);
      case "elif" -> open.push(open.poll() == Branch.FALSE ? evaluate(rest) : Branch.CLOSED);
      case "else" -> open.push(open.poll() == Branch.FALSE ? Branch.KEPT : Branch.CLOSED);
      case "endif" -> open.poll();
      default -> {
        Matcher macro = MACRO.matcher(rest);
        if (isKept() && macro.lookingAt() && directive.equals("define")) {
          defined.add(macro.group());
        } else if (isKept() && directive.equals("undef")) {
          defined.remove(rest.strip());
        }
        return false;
      }
    }
    return true;
  }

  private void enter(String condition) {
    open.push(isKept() ? evaluate(condition) : Branch.CLOSED);
  }

  private boolean isKept() {
    return open.isEmpty() || open.peek() == Branch.KEPT;
  }

  private Branch evaluate(String text) {
    Matcher condition = CONDITION.matcher(text.replaceAll("\\s", ""));
    if (!condition.matches()) {
      return Branch.CLOSED;
    }
    String word = condition.group("word");
    boolean isDefined = defined.contains(word);
    boolean valueIsAsked = condition.group("defined") == null;
    // Names with two underscores are the compiler's, which defines hundreds.
    if (isDefined ? valueIsAsked : word.startsWith("__")) {
      return Branch.CLOSED;
    }
    boolean holds = isDefined || word.matches("[1-9]\\d*+|true");
    return holds == (condition.group("not") == null) ? Branch.KEPT : Branch.FALSE;
  }
}
