package dev.simpan.core.problem.compare;

import dev.simpan.core.problem.fault.ProblemException;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** The flags of the default checker. */
record TokenFlags(
    boolean caseSensitive,
    boolean spaceSensitive,
    OptionalDouble absoluteTolerance,
    OptionalDouble relativeTolerance) {

  /** The format's own grammar, which has no NaN, infinity or hexadecimal. */
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+");

  /** A later flag overrides an earlier one, as a group's flags override its problem's. */
  static TokenFlags parse(List<String> flags) throws ProblemException {
    boolean caseSensitive = false;
    boolean spaceSensitive = false;
    var absolute = OptionalDouble.empty();
    var relative = OptionalDouble.empty();
    for (var rest = flags.iterator(); rest.hasNext(); ) {
      String flag = rest.next();
      switch (flag) {
        case "case_sensitive" -> caseSensitive = true;
        case "space_change_sensitive" -> spaceSensitive = true;
        case "float_absolute_tolerance" -> absolute = tolerance(flag, rest);
        case "float_relative_tolerance" -> relative = tolerance(flag, rest);
        case "float_tolerance" -> {
          absolute = tolerance(flag, rest);
          relative = absolute;
        }
        default -> throw new ProblemException("compare.unknown-flag", flag);
      }
    }
    return new TokenFlags(caseSensitive, spaceSensitive, absolute, relative);
  }

  private static OptionalDouble tolerance(String flag, Iterator<String> rest)
      throws ProblemException {
    var value = rest.hasNext() ? number(rest.next()) : OptionalDouble.empty();
    if (value.orElse(-1) < 0) {
      throw new ProblemException("compare.bad-tolerance", flag);
    }
    return value;
  }

  /** Whether both tokens are numbers, and within either tolerance. */
  boolean tolerates(String expectedToken, String actualToken) {
    var expected = number(expectedToken);
    var actual = number(actualToken);
    if (expected.isEmpty() || actual.isEmpty()) {
      return false;
    }
    double error = Math.abs(expected.getAsDouble() - actual.getAsDouble());
    double size = Math.abs(expected.getAsDouble());
    return (absoluteTolerance.isPresent() && error <= absoluteTolerance.getAsDouble())
        || (relativeTolerance.isPresent() && error <= relativeTolerance.getAsDouble() * size);
  }

  private static OptionalDouble number(String token) {
    double value = NUMBER.matcher(token).matches() ? Double.parseDouble(token) : Double.NaN;
    return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
  }
}
