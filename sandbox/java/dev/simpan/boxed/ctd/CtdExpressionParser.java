package dev.simpan.boxed.ctd;

import dev.simpan.boxed.ctd.CtdToken.Kind;
import dev.simpan.boxed.ctd.CtdValue.Bytes;
import dev.simpan.boxed.ctd.CtdValue.Real;
import dev.simpan.boxed.ctd.CtdValue.Small;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Parses expressions and the variables in them, into closures that work them out. */
final class CtdExpressionParser {
  private static final CtdValue[] NO_INDICES = {};

  @FunctionalInterface
  interface Expression {
    CtdValue value();
  }

  /** A variable, with the indices of one element. */
  record Place(CtdVariable variable, List<Expression> indices) implements Expression {
    @Override
    public CtdValue value() {
      return variable.get(indexValues());
    }

    void set(CtdValue value) {
      variable.set(indexValues(), value);
    }

    private CtdValue[] indexValues() {
      var values = indices.isEmpty() ? NO_INDICES : new CtdValue[indices.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = indices.get(i).value();
        if (!values[i].isInteger()) {
          throw CtdRefusal.fault("the index " + values[i].shown() + " is not an integer");
        }
      }
      return values;
    }
  }

  /** Spares working out a bound such as 10^18 for each number. It may fail, so it is lazy. */
  private static final class Constant implements Expression {
    private final Expression expression;
    private @Nullable CtdValue known;

    Constant(Expression expression) {
      this.expression = expression;
    }

    @Override
    public CtdValue value() {
      if (known == null) {
        known = expression.value();
      }
      return known;
    }
  }

  private final CtdTokens tokens;
  private final Map<String, CtdVariable> variables = new HashMap<>();

  CtdExpressionParser(CtdTokens tokens) {
    this.tokens = tokens;
  }

  Collection<CtdVariable> variables() {
    return variables.values();
  }

  Expression expression() {
    return chain(Set.of("+", "-"), () -> chain(Set.of("*", "/", "%"), this::factor));
  }

  /** As in the original, -2^2 is -4 and 2^3^2 is 64. */
  private Expression factor() {
    return tokens.nested(() -> chain(Set.of("^"), this::operand));
  }

  /** Works from left to right in a loop, so that a long chain needs no stack. */
  private Expression chain(Set<String> symbols, Supplier<Expression> operand) {
    var operands = new ArrayList<Expression>();
    var operators = new StringBuilder();
    operands.add(operand.get());
    while (symbols.contains(tokens.peek().symbol())) {
      operators.append(tokens.next().symbol());
      operands.add(operand.get());
    }
    if (operands.size() == 1) {
      return operands.get(0);
    }
    return derived(
        operands,
        () -> {
          CtdValue value = operands.get(0).value();
          for (int i = 1; i < operands.size(); i++) {
            value = CtdArithmetic.apply(operators.charAt(i - 1), value, operands.get(i).value());
          }
          return value;
        });
  }

  private static Expression derived(List<Expression> parts, Expression whole) {
    return parts.stream().allMatch(Constant.class::isInstance) ? new Constant(whole) : whole;
  }

  private Expression operand() {
    if (tokens.take("-")) {
      Expression negated = factor();
      return derived(
          List.of(negated), () -> CtdArithmetic.apply('-', new Small(0), negated.value()));
    }
    if (tokens.take("STRLEN")) {
      Expression string = tokens.parenthesized(this::expression);
      return () -> new Small(string.value().string().length());
    }
    if (tokens.peek().symbol().equals("(")) {
      return tokens.parenthesized(this::expression);
    }
    if (tokens.peek().kind() == Kind.NAME) {
      return place();
    }
    CtdValue literal = literal(tokens.next());
    return new Constant(() -> literal);
  }

  private static CtdValue literal(CtdToken token) {
    String text = token.text();
    if (token.kind() == Kind.STRING) {
      return new Bytes(text);
    }
    if (token.kind() != Kind.NUMBER) {
      throw token.isNot("a value");
    }
    if (!text.chars().allMatch(Character::isDigit)) {
      return new Real(
          CtdNumerals.decimal(text).orElseThrow(() -> token.error("this exponent is too large")));
    }
    // The specification has no such integer, and the original would read it as octal.
    if (text.length() > 1 && text.startsWith("0")) {
      throw token.error("an integer cannot begin with 0");
    }
    return CtdValue.of(CtdNumerals.integer(text));
  }

  Place place() {
    CtdVariable variable = variable();
    if (!tokens.take("[")) {
      return new Place(variable, List.of());
    }
    List<Expression> indices = tokens.separated(this::expression);
    if (indices.size() > CtdTokens.MAX_DEPTH) {
      throw tokens.peek().error("an array takes at most " + CtdTokens.MAX_DEPTH + " indices");
    }
    tokens.expect("]");
    return new Place(variable, indices);
  }

  CtdVariable variable() {
    CtdToken name = tokens.next();
    if (name.kind() != Kind.NAME) {
      throw name.isNot("a variable");
    }
    return variables.computeIfAbsent(name.text(), CtdVariable::new);
  }
}
