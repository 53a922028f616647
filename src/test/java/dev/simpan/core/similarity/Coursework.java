package dev.simpan.core.similarity;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Made-up solutions of about 200 lines to one exercise. All have the same functions, and take half
 * of their statements from a few usual ways to write each, so independent ones have much in common.
 */
public final class Coursework {
  private static final int FUNCTIONS = 8;
  private static final int STATEMENTS = 7;
  private static final int USUAL_WAYS = 4;
  private static final int VARIABLES = 5;
  private static final List<String> OPERATORS = List.of("+", "-", "*", "%", "+", "-");
  private static final List<String> RELATIONS = List.of("<", "<=", ">", "==", "!=");

  private final String language;
  private final Random disguise;
  private final List<String> names = new ArrayList<>();
  private final String indent;
  private final String opening;

  private Coursework(String language, long disguiseSeed) {
    this.language = language;
    this.disguise = new Random(disguiseSeed);
    for (int i = 0; i <= VARIABLES; i++) {
      names.add(List.of("v", "count", "값", "_x", "sum").get(disguise.nextInt(5)) + "_" + i);
    }
    indent = List.of("  ", "    ", "\t").get(disguise.nextInt(3));
    opening = isPython() ? ":" : disguise.nextBoolean() ? " {" : "\n{";
  }

  /**
   * One author's solution. Another disguise gives it other names, comments, layout and order of
   * functions, and has this share of its statements written anew.
   */
  public static String of(String language, long author, long disguise, double rewritten) {
    return new Coursework(language, author * 1_000_003 + disguise)
        .write(new Random(scrambled(author)), rewritten);
  }

  private String write(Random author, double rewritten) {
    var functions = new ArrayList<String>();
    for (int function = 0; function < FUNCTIONS; function++) {
      var body = new StringBuilder();
      for (int place = 0; place < STATEMENTS; place++) {
        long usual =
            (function * STATEMENTS + place) * USUAL_WAYS
                + Math.min(author.nextInt(USUAL_WAYS), author.nextInt(USUAL_WAYS));
        long own = author.nextLong();
        long seed = author.nextBoolean() ? scrambled(-usual) : own;
        body.append(comment())
            .append(
                statement(
                    new Random(disguise.nextDouble() < rewritten ? disguise.nextLong() : seed)));
      }
      functions.add(
          head(function)
              + opening
              + "\n"
              + body
              + line(1, "return " + names.get(0))
              + close()
              + "\n");
    }
    Collections.shuffle(functions, disguise);
    String all = String.join("", functions);
    return switch (language) {
      case "java" ->
          "import java.util.*;\npublic class Main {\n"
              + all
              + "public static void main(String[] a) {}\n}\n";
      case "python" -> "import sys\n" + all;
      default -> "#include <stdio.h>\n" + all + "int main() { return 0; }\n";
    };
  }

  private String head(int function) {
    String type = isPython() ? "" : "int ";
    return (isPython() ? "def " : language.equals("java") ? "static int " : "int ")
        + "f"
        + disguise.nextInt(1000)
        + "_"
        + function
        + names.stream()
            .limit(VARIABLES)
            .map(name -> type + name)
            .collect(Collectors.joining(", ", "(", ")"));
  }

  private String statement(Random random) {
    String counter = names.get(VARIABLES);
    return switch (random.nextInt(4)) {
      case 0 -> line(1, assignment(random));
      case 1 -> block("if (" + condition(random) + ")", random);
      case 2 -> block("while (" + condition(random) + ")", random);
      default ->
          block(
              (isPython() ? "for %1$s in range(%2$s)" : "for (int %1$s = 0; %1$s < %2$s; %1$s++)")
                  .formatted(counter, value(random)),
              random);
    };
  }

  private String block(String head, Random random) {
    return indent
        + head
        + opening
        + "\n"
        + line(2, assignment(random))
        + (random.nextBoolean() ? line(2, assignment(random)) : "")
        + close();
  }

  private String assignment(Random random) {
    return names.get(random.nextInt(VARIABLES))
        + spaced(random.nextBoolean() ? "=" : "+=")
        + value(random)
        + spaced(OPERATORS.get(random.nextInt(OPERATORS.size())))
        + value(random);
  }

  private String condition(Random random) {
    return names.get(random.nextInt(VARIABLES))
        + spaced(RELATIONS.get(random.nextInt(RELATIONS.size())))
        + value(random);
  }

  private String value(Random random) {
    return random.nextInt(4) == 0
        ? Integer.toString(1 + random.nextInt(3))
        : names.get(random.nextInt(VARIABLES));
  }

  private String comment() {
    if (disguise.nextInt(6) > 0) {
      return "";
    }
    String text = "step " + disguise.nextInt(100) + ": if (a < b) it's 다음 단계";
    if (disguise.nextBoolean()) {
      return indent + (isPython() ? "# " : "// ") + text + "\n";
    }
    return indent + (isPython() ? "\"\"\"%s\n%1$s\"\"\"\n" : "/* %s\n%1$s */\n").formatted(text);
  }

  private String spaced(String operator) {
    return disguise.nextBoolean() ? " " + operator + " " : operator;
  }

  private String line(int depth, String text) {
    return indent.repeat(depth) + text + (isPython() ? "\n" : ";\n");
  }

  private String close() {
    return isPython() ? "" : "}\n";
  }

  private boolean isPython() {
    return language.equals("python");
  }

  /** Near seeds would give {@link Random} near first numbers. */
  private static long scrambled(long seed) {
    return new java.util.SplittableRandom(seed).nextLong();
  }
}
