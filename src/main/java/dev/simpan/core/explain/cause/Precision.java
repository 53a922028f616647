package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.edit.CodeEdits;
import dev.simpan.core.explain.cause.edit.SourceCode;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Names a loss of precision: the numbers are nearly right, and they become right when the program
 * prints more digits or computes with more. Nearness alone names nothing.
 */
final class Precision {
  private static final Pattern FLOAT = Pattern.compile("(?i)float");
  private static final Pattern MAY_USE_DOUBLE =
      Pattern.compile("(?i)double|float|pow|sqrt|\\d\\.|\\.\\d|\\de\\d");

  /** Every integer of fewer digits fits in a double. */
  private static final Pattern LARGE_NUMBER = Pattern.compile("(?<![\\d.])\\d{16}");

  private Precision() {}

  static Cause find(Suspect suspect) throws ProblemException, IOException, InterruptedException {
    PrintedNumbers numbers = suspect.numbersOf(suspect.failure());
    Dialect dialect = suspect.dialect();
    SourceCode code = suspect.code();
    if (!numbers.areNear()) {
      return Cause.NONE;
    }
    CodeEdits digits = MoreDigits.printed(dialect, code, new CodeEdits(code));
    boolean mayLackDigits = numbers.lackDigits() || hasFractions(numbers);
    if ((suspect.comparesText() && numbers.lackOnlyZeros())
        || (mayLackDigits && mends(suspect, digits, numbers))) {
      return named("digits", dialect);
    }
    if (dialect != Dialect.PYTHON && code.has(FLOAT)) {
      CodeEdits doubles = MoreDigits.doubles(dialect, code);
      if (suspect.isMendedIn(suspect.run(Variant.of(doubles.text())))) {
        return named("float", dialect);
      }
      if (mayLackDigits && mends(suspect, MoreDigits.printed(dialect, code, doubles), numbers)) {
        return named("float-and-digits", dialect);
      }
    }
    boolean large =
        LARGE_NUMBER.matcher(suspect.inputHead()).find()
            || numbers.pairs().stream()
                .anyMatch(pair -> LARGE_NUMBER.matcher(pair.expected().toPlainString()).find());
    return large
            && (dialect == Dialect.PYTHON || code.has(MAY_USE_DOUBLE))
            && suspect.isMendedIn(suspect.run(MoreDigits.pastDouble(dialect, code)))
        ? named("large", dialect)
        : Cause.NONE;
  }

  /** Under a tolerance, the answer itself may be written with few digits. */
  private static boolean hasFractions(PrintedNumbers numbers) {
    return numbers.pairs().stream().anyMatch(pair -> pair.expected().scale() > 0);
  }

  /**
   * Where the answer has a fixed number of digits, the checker refuses more, so they are rounded.
   */
  private static boolean mends(Suspect suspect, CodeEdits edits, PrintedNumbers before)
      throws ProblemException, IOException, InterruptedException {
    Optional<TestRun> run =
        edits.isEmpty() ? Optional.empty() : suspect.run(Variant.of(edits.text()));
    return suspect.isMendedIn(run)
        || (run.isPresent()
            && run.get().verdict() == Verdict.WA
            && suspect.comparesText()
            && before.lackDigits()
            && suspect.numbersOf(run.get()).roundToTheAnswer());
  }

  private static Cause named(String fault, Dialect dialect) {
    return new Cause(null, 0, List.of(Message.of("cause.precision-" + fault)))
        .named("precision", "cause.hint-" + fault + "-" + dialect.id());
  }
}
