package dev.simpan.boxed.ctd;

import dev.simpan.boxed.ctd.CtdConditionParser.Condition;
import dev.simpan.boxed.ctd.CtdExpressionParser.Expression;
import dev.simpan.boxed.ctd.CtdExpressionParser.Place;
import dev.simpan.boxed.ctd.CtdInput.Notation;
import dev.simpan.boxed.ctd.CtdToken.Kind;
import dev.simpan.boxed.ctd.CtdValue.Bytes;
import dev.simpan.boxed.ctd.CtdValue.Small;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/** Parses commands, into closures that run them. */
final class CtdCommandParser {
  private static final long MAX_REPEATS = 0xFFFF_FFFFL;
  private static final Set<String> BLOCK_ENDS = Set.of("END", "ELSE");

  @FunctionalInterface
  interface Command {
    void run(CtdInput input);
  }

  private final CtdTokens tokens;
  private final CtdExpressionParser expressions;
  private final CtdConditionParser conditions;

  CtdCommandParser(CtdTokens tokens, CtdExpressionParser expressions) {
    this.tokens = tokens;
    this.expressions = expressions;
    this.conditions = new CtdConditionParser(tokens, expressions);
  }

  Command program() {
    Command body = block();
    CtdToken end = tokens.next();
    if (end.kind() != Kind.END_OF_PROGRAM) {
      throw end.error("this " + end.text() + " belongs to nothing");
    }
    return input -> {
      body.run(input);
      input.begin(end);
      input.end();
    };
  }

  private Command block() {
    var parsed = new ArrayList<Command>();
    while (tokens.peek().kind() != Kind.END_OF_PROGRAM
        && !BLOCK_ENDS.contains(tokens.peek().symbol())) {
      parsed.add(tokens.nested(this::command));
    }
    Command[] commands = parsed.toArray(Command[]::new);
    return input -> {
      for (Command command : commands) {
        command.run(input);
      }
    };
  }

  private Command command() {
    return switch (tokens.peek().symbol()) {
      case "REP", "REPI", "WHILE", "WHILEI" -> loop(tokens.next());
      case "IF" -> choice(tokens.next());
      default -> simple("a command");
    };
  }

  private Command choice(CtdToken word) {
    Condition condition = tokens.parenthesized(conditions::condition);
    Command then = block();
    Command otherwise = tokens.take("ELSE") ? block() : input -> {};
    tokens.expect("END");
    return input -> {
      input.begin(word);
      (condition.holds(input) ? then : otherwise).run(input);
    };
  }

  private Command loop(CtdToken word) {
    tokens.expect("(");
    Consumer<CtdValue> counter = word.text().endsWith("I") ? counter() : value -> {};
    Function<CtdInput, LongPredicate> start = word.text().startsWith("REP") ? count() : whilst();
    Command separator = tokens.take(",") ? simple("a separator") : input -> {};
    tokens.expect(")");
    Command body = block();
    tokens.expect("END");
    return input -> {
      input.begin(word);
      counter.accept(new Small(0));
      LongPredicate goesOn = start.apply(input);
      for (long done = 0; goesOn.test(done); done++) {
        if (done > 0) {
          separator.run(input);
        }
        body.run(input);
        input.begin(word);
        counter.accept(new Small(done + 1));
      }
    };
  }

  private Consumer<CtdValue> counter() {
    Place place = expressions.place();
    tokens.expect(",");
    return place::set;
  }

  /** The count is worked out once, when the loop starts. */
  private Function<CtdInput, LongPredicate> count() {
    Expression count = expressions.expression();
    return input -> {
      long times = count.value().count("the number of repeats", MAX_REPEATS);
      return done -> done < times;
    };
  }

  private Function<CtdInput, LongPredicate> whilst() {
    Condition condition = conditions.condition();
    return input -> done -> condition.holds(input);
  }

  /** A command that holds no others. */
  private Command simple(String expected) {
    CtdToken word = tokens.next();
    Command command =
        switch (word.symbol()) {
          case "SPACE" -> CtdInput::space;
          case "NEWLINE" -> CtdInput::newline;
          case "EOF" -> CtdInput::end;
          case "INT" -> tokens.parenthesized(this::integer);
          case "FLOAT" -> tokens.parenthesized(() -> real(false));
          case "FLOATP" -> tokens.parenthesized(() -> real(true));
          case "STRING" -> tokens.parenthesized(this::string);
          case "REGEX" -> tokens.parenthesized(this::regex);
          case "ASSERT" -> tokens.parenthesized(this::assertion);
          case "SET" -> tokens.parenthesized(() -> all(this::assignment));
          case "UNSET" -> tokens.parenthesized(() -> all(this::removal));
          default -> throw word.isNot(expected);
        };
    return input -> {
      input.begin(word);
      command.run(input);
    };
  }

  private Command integer() {
    Expression least = expressions.expression();
    Expression most = nextArgument();
    Consumer<CtdValue> target = target();
    return input -> target.accept(input.integer(least.value(), most.value()));
  }

  private Command real(boolean countsDecimals) {
    Expression least = expressions.expression();
    Expression most = nextArgument();
    List<Expression> decimals =
        countsDecimals ? List.of(nextArgument(), nextArgument()) : List.of();
    Consumer<CtdValue> target = target();
    Notation notation = tokens.take(",") ? notation() : Notation.EITHER;
    return input -> {
      var numeral = input.real(notation);
      if (countsDecimals) {
        numeral.requireDecimals(decimalCount(decimals.get(0)), decimalCount(decimals.get(1)));
      }
      target.accept(numeral.within(least.value(), most.value()));
    };
  }

  private static long decimalCount(Expression count) {
    return count.value().count("the number of decimals", Integer.MAX_VALUE);
  }

  private Notation notation() {
    CtdToken option = tokens.next();
    return switch (option.symbol()) {
      case "FIXED" -> Notation.FIXED;
      case "SCIENTIFIC" -> Notation.SCIENTIFIC;
      default -> throw option.isNot("FIXED or SCIENTIFIC");
    };
  }

  private Command string() {
    Expression string = expressions.expression();
    return input -> input.string(string.value().string());
  }

  private Command regex() {
    CtdToken first = tokens.peek();
    Expression pattern = expressions.expression();
    Consumer<CtdValue> target = target();
    var matcher = new CtdMatcher();
    // A pattern that is written out must be understood now. A variable's is known only in a run.
    if (first.kind() == Kind.STRING) {
      try {
        matcher.use(first.text());
      } catch (CtdSyntaxException e) {
        throw first.error(e.cause());
      }
    }
    return input -> {
      try {
        matcher.use(pattern.value().string());
      } catch (CtdSyntaxException e) {
        throw CtdRefusal.fault(e.cause());
      }
      target.accept(new Bytes(input.match(matcher)));
    };
  }

  private Command assertion() {
    Condition condition = conditions.condition();
    return input -> {
      if (!condition.holds(input)) {
        throw new CtdRefusal("an assertion does not hold");
      }
    };
  }

  private Command assignment() {
    Place place = expressions.place();
    tokens.expect("=");
    Expression value = expressions.expression();
    return input -> place.set(value.value());
  }

  private Command removal() {
    CtdVariable variable = expressions.variable();
    return input -> variable.unset();
  }

  private Command all(Supplier<Command> part) {
    List<Command> parts = tokens.separated(part);
    return input -> parts.forEach(command -> command.run(input));
  }

  private Expression nextArgument() {
    tokens.expect(",");
    return expressions.expression();
  }

  /** The variable that may follow, and takes what was read. */
  private Consumer<CtdValue> target() {
    return tokens.take(",") ? expressions.place()::set : value -> {};
  }
}
