package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.edit.CodeEdits;
import dev.simpan.core.explain.cause.edit.Operands;
import dev.simpan.core.explain.cause.edit.SourceCode;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Marks the places where C or C++ may put a 64-bit value into an int: assignments, returns, casts
 * and {@code %d}. Gcc has no sanitizer for that. The types are left to {@code narrowing.h}.
 */
final class Narrowings {
  /** Of each kind. Each place costs the compiler a function. */
  private static final int MAX_PLACES = 500;

  private static final Pattern WIDE_TYPE = Pattern.compile("\\b(?:long|int64_t|\\d++[lL]{1,2})\\b");
  private static final Pattern INT = Pattern.compile("\\bint\\b[\\s>&]*+");
  private static final Pattern NAME = Pattern.compile("\\s*+([A-Za-z_]\\w*+)");
  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "(?<![\\w.>*&:])(([A-Za-z_]\\w*+)(?:\\[(?:[^\\[\\]\\n]|\\[[^\\[\\]\\n]{0,60}]){1,60}]){0,4})"
              + "\\s*+([-+*]?)=(?!=)");
  private static final Pattern NO_PLAIN_VALUE =
      Pattern.compile("(?:\\bauto|\\busing|[*&.]|->|\\b(?:static|constexpr)\\b[^;{}]*+)\\s*+$");
  private static final Pattern SIDE_EFFECT = Pattern.compile("\\+\\+|--|[(=]");
  private static final Pattern WORTH_WATCHING =
      Pattern.compile("(?s)(?!\\s*+[{\\[]).*\\b[A-Za-z_].*");
  private static final Pattern BODY = Pattern.compile("(?:\\)|\\)\\s*+const)\\s*+$");
  private static final Pattern INT_FUNCTION =
      Pattern.compile("\\bint(?<!long\\s{1,9}int)\\s++\\w++\\s*+\\([^(){};]*+\\)\\s*+\\{");
  private static final Pattern LAMBDA = Pattern.compile("\\[[&=]?]");
  private static final Pattern RETURN = Pattern.compile("\\breturn\\b");
  private static final Pattern CAST =
      Pattern.compile("(?<!sizeof\\s{0,9})\\(\\s*+int\\s*+\\)(?=\\s*+[\\w(])");
  private static final Pattern PRINTF = Pattern.compile("\\bprintf\\s*+\\(\\s*+(?=\")");
  private static final Pattern CONVERSION = Pattern.compile("%%|%[-+ 0#\\d.]*+([a-zA-Z*])");

  private final SourceCode code;
  private final Operands operands;
  private final CodeEdits edits;
  private final BitSet inFunction = new BitSet();

  private Narrowings(SourceCode code) {
    this.code = code;
    this.operands = new Operands(code);
    this.edits = new CodeEdits(code);
  }

  static CodeEdits watched(SourceCode code) {
    var narrowings = new Narrowings(code);
    if (code.has(WIDE_TYPE) && !code.has(WiderIntegers.INT_IS_A_MACRO)) {
      narrowings.findFunctions();
      narrowings.assignments();
      narrowings.returns();
      narrowings.casts();
      narrowings.printing();
    }
    return narrowings.edits;
  }

  private void findFunctions() {
    String bare = code.bare();
    int depth = 0;
    for (int at = 0; at < bare.length(); at++) {
      if (bare.charAt(at) == '{' && (depth > 0 || code.follows(at, BODY))) {
        depth++;
      } else if (bare.charAt(at) == '}' && depth > 0) {
        depth--;
      }
      inFunction.set(at, depth > 0);
    }
    // A macro's text ends with its line, and with no semicolon.
    Pattern.compile("(?m)^[ \\t]*+#.*+")
        .matcher(bare)
        .results()
        .forEach(directive -> inFunction.clear(directive.start(), directive.end()));
  }

  private void assignments() {
    Set<String> names = intNames();
    for (MatchResult match : places(ASSIGNMENT)) {
      String target = code.text().substring(match.start(1), match.end(1));
      if (names.contains(match.group(2))
          && !SIDE_EFFECT.matcher(match.group(1)).find()
          && !code.follows(match.start(), NO_PLAIN_VALUE)) {
        String before = match.group(3).isEmpty() ? "" : target + match.group(3);
        watch(match.end(), operands.end(match.end()), target, before);
      }
    }
  }

  /** Those that are declared as an int, or as an array or a vector of them, anywhere. */
  private Set<String> intNames() {
    var names = new HashSet<String>();
    String bare = code.bare();
    Matcher name = NAME.matcher(bare);
    for (MatchResult type : places(INT)) {
      int at = type.end();
      while (name.region(at, bare.length()).lookingAt() && !name.group(1).equals("int")) {
        names.add(name.group(1));
        at = operands.end(name.end());
        if (!bare.startsWith(",", at++)) {
          break;
        }
      }
    }
    return names;
  }

  private void returns() {
    int end = 0;
    for (MatchResult function : places(INT_FUNCTION)) {
      if (function.start() < end) {
        continue;
      }
      end = operands.closing(function.end() - 1);
      if (!LAMBDA.matcher(code.bare()).region(function.end(), end).find()) {
        for (Matcher found = RETURN.matcher(code.bare()).region(function.end(), end);
            found.find(); ) {
          watch(found.end(), operands.end(found.end()), "0", "");
        }
      }
    }
  }

  private void casts() {
    for (MatchResult cast : places(CAST)) {
      watch(cast.end(), operands.endOfFactor(cast.end()), "0", "");
    }
  }

  private void printing() {
    for (MatchResult call : places(PRINTF)) {
      int at = operands.end(call.end());
      Matcher conversion = CONVERSION.matcher(code.text()).region(call.end(), at);
      while (conversion.find() && code.bare().startsWith(",", at)) {
        String kind = conversion.group(1);
        if ("*".equals(kind)) {
          break;
        }
        if (kind != null) {
          int start = at + 1;
          at = operands.end(start);
          if (kind.equals("d")) {
            watch(start, at, "0", "");
          }
        }
      }
    }
  }

  private List<MatchResult> places(Pattern pattern) {
    return pattern.matcher(code.bare()).results().limit(MAX_PLACES).toList();
  }

  private void watch(int start, int end, String target, String before) {
    if (inFunction.get(start) && WORTH_WATCHING.matcher(code.bare()).region(start, end).matches()) {
      edits.wrap(start, end, " SIMPAN_STORE(" + target + ", " + before + ", ", ")");
    }
  }
}
