package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.NativeFault.Kind;
import dev.simpan.core.explain.cause.edit.SourceCode;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.SourceFile;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Names an overflow in C or C++ that was seen to happen, and without which the program is right.
 */
final class NativeOverflow {
  private static final Pattern OFTEN_HARMLESS =
      Pattern.compile("(?i)\\*=?\\s*+\\d\\d|\\d\\d\\s*+\\*|<<\\s*+\\d|hash|inf|_MAX|\\bh\\b");
  private static final Pattern INT_ACCUMULATE =
      Pattern.compile("\\baccumulate\\s*+\\([^;]{1,200},\\s*+0\\s*+\\)");

  private NativeOverflow() {}

  static Cause find(Suspect suspect, SanitizedRun run)
      throws ProblemException, IOException, InterruptedException {
    SourceCode code = suspect.code();
    List<NativeFault> overflows =
        run.faults().stream()
            .filter(fault -> fault.isOverflow() && !Overflows.isDeliberate(code, fault.line()))
            .toList();
    // A loop that overflows may end once it is not optimised. Any other failure that goes away
    // without wider integers has another cause, such as a variable that was never set.
    if (run.passed() && suspect.failure().verdict() != Verdict.TLE) {
      return Cause.NONE;
    }
    PrintedNumbers numbers = suspect.numbersOf(suspect.failure());
    if (!overflows.isEmpty() && speaksForItself(code, overflows, numbers)) {
      return named(suspect, overflows.get(0));
    }
    boolean wrapped = numbers.areWrappedAt(Integer.SIZE);
    if (overflows.isEmpty() && !wrapped) {
      return Cause.NONE;
    }
    for (boolean wideLimits :
        code.has(WiderIntegers.LIMITS) ? List.of(false, true) : List.of(false)) {
      var wider = new WiderIntegers(suspect, run, overflows, wideLimits);
      if (suspect.isMendedIn(suspect.run(wider.everywhere()))) {
        return culprit(suspect, overflows, wider)
            .map(fault -> named(suspect, fault))
            .orElse(wrapped ? Overflows.named(unseen(code), suspect.dialect(), false) : Cause.NONE);
      }
    }
    return Cause.NONE;
  }

  /** One line overflowed, and the output is the answer less its upper bits. */
  private static boolean speaksForItself(
      SourceCode code, List<NativeFault> overflows, PrintedNumbers numbers) {
    NativeFault first = overflows.get(0);
    boolean wide = first.kind() == Kind.LONG_OVERFLOW;
    return overflows.stream().allMatch(fault -> fault.line() == first.line())
        && numbers.areWrappedAt(wide ? Long.SIZE : Integer.SIZE)
        && (wide || !OFTEN_HARMLESS.matcher(code.bareLine(first.line())).find());
  }

  /**
   * A number that was misread, else the first line whose overflow alone brings the failure back,
   * else the first that cannot be put to that test.
   */
  private static Optional<NativeFault> culprit(
      Suspect suspect, List<NativeFault> overflows, WiderIntegers wider)
      throws ProblemException, IOException, InterruptedException {
    var tried = new HashSet<Integer>();
    for (NativeFault fault : overflows) {
      if (fault.kind() == Kind.READ_TOO_LARGE) {
        return Optional.of(fault);
      }
      if (wider.canSpare(fault)
          && tried.size() < Overflows.MAX_LINES_TRIED
          && tried.add(fault.line())
          && !suspect.isMendedIn(suspect.run(wider.butOn(fault.line())))) {
        return Optional.of(fault);
      }
    }
    return overflows.stream().filter(fault -> !wider.canSpare(fault)).findFirst();
  }

  /**
   * The sum of {@code accumulate} has the type of its first value, and narrows inside the library.
   */
  private static Cause unseen(SourceCode code) {
    List<MatchResult> sums = INT_ACCUMULATE.matcher(code.bare()).results().limit(2).toList();
    return sums.size() == 1
        ? Cause.at(SourceFile.lineAt(code.bare(), sums.get(0).start()), "cause.overflow-int")
        : Cause.NONE;
  }

  private static Cause named(Suspect suspect, NativeFault fault) {
    return Overflows.named(fault.asCause(), suspect.dialect(), fault.kind() == Kind.LONG_OVERFLOW);
  }
}
