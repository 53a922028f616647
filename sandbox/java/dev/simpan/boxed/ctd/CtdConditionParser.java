package dev.simpan.boxed.ctd;

import dev.simpan.boxed.ctd.CtdExpressionParser.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/** Parses the conditions of ASSERT, IF and WHILE, into closures that test them. */
final class CtdConditionParser {
  /** Every condition has one of these, and no expression has. */
  private static final Set<String> SIGNS =
      Set.of("<", ">", "<=", ">=", "==", "!=", "ISEOF", "MATCH", "UNIQUE", "INARRAY");

  @FunctionalInterface
  interface Condition {
    boolean holds(CtdInput input);
  }

  private record Link(boolean isOr, Condition next) {}

  private final CtdTokens tokens;
  private final CtdExpressionParser expressions;

  CtdConditionParser(CtdTokens tokens, CtdExpressionParser expressions) {
    this.tokens = tokens;
    this.expressions = expressions;
  }

  /** The specification does not rank "and" and "or". The original works from left to right. */
  Condition condition() {
    Condition first = tokens.nested(this::simple);
    var links = new ArrayList<Link>();
    for (boolean isOr = tokens.take("||"); isOr || tokens.take("&&"); isOr = tokens.take("||")) {
      links.add(new Link(isOr, tokens.nested(this::simple)));
    }
    if (links.isEmpty()) {
      return first;
    }
    return input -> {
      boolean holds = first.holds(input);
      for (Link link : links) {
        if (holds != link.isOr()) {
          holds = link.next().holds(input);
        }
      }
      return holds;
    };
  }

  private Condition simple() {
    // The original negates all that follows, and so lets by what "!a && b" was meant to refuse.
    if (tokens.take("!")) {
      Condition negated = tokens.nested(this::simple);
      return input -> !negated.holds(input);
    }
    if (tokens.take("ISEOF")) {
      return CtdInput::atEnd;
    }
    if (tokens.take("MATCH")) {
      Expression letters = tokens.parenthesized(expressions::expression);
      return input -> input.nextIsIn(letters.value().string());
    }
    if (tokens.take("UNIQUE")) {
      List<CtdVariable> arrays =
          tokens.parenthesized(() -> tokens.separated(expressions::variable));
      return input -> CtdVariable.areUnique(arrays);
    }
    if (tokens.take("INARRAY")) {
      return tokens.parenthesized(this::membership);
    }
    return tokens.enclose(SIGNS) ? tokens.parenthesized(this::condition) : comparison();
  }

  private Condition membership() {
    Expression sought = expressions.expression();
    tokens.expect(",");
    CtdVariable array = expressions.variable();
    return input -> array.contains(sought.value());
  }

  private Condition comparison() {
    Expression left = expressions.expression();
    CtdToken sign = tokens.next();
    IntPredicate wanted =
        switch (sign.symbol()) {
          case "<" -> order -> order < 0;
          case ">" -> order -> order > 0;
          case "<=" -> order -> order <= 0;
          case ">=" -> order -> order >= 0;
          case "==" -> order -> order == 0;
          case "!=" -> order -> order != 0;
          default -> throw sign.isNot("a comparison");
        };
    Expression right = expressions.expression();
    return input -> wanted.test(CtdValue.compare(left.value(), right.value()));
  }
}
