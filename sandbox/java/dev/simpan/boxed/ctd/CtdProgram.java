package dev.simpan.boxed.ctd;

import java.util.Collection;
import java.util.Optional;

/**
 * A parsed program in Checktestdata, DOMjudge's language for input validators. For one thread.
 *
 * <p>Programs and inputs are bytes. Strings here hold one byte in each character.
 */
final class CtdProgram {
  private final CtdCommandParser.Command body;
  private final Collection<CtdVariable> variables;

  private CtdProgram(CtdCommandParser.Command body, Collection<CtdVariable> variables) {
    this.body = body;
    this.variables = variables;
  }

  /** Throws a {@link CtdSyntaxException} unless all of the source is understood. */
  static CtdProgram parse(byte[] source) {
    var tokens = new CtdTokens(CtdLexer.split(source));
    var expressions = new CtdExpressionParser(tokens);
    var body = new CtdCommandParser(tokens, expressions).program();
    return new CtdProgram(body, expressions.variables());
  }

  /** Where and why the input is not accepted. Empty if it is. */
  Optional<String> check(byte[] data) {
    var input = new CtdInput(data);
    try {
      body.run(input);
      return Optional.empty();
    } catch (CtdRefusal e) {
      return Optional.of(input.describe(e.cause()));
    } finally {
      variables.forEach(CtdVariable::unset);
    }
  }
}
