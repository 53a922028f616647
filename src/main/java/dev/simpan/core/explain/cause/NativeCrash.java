package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.NativeFault.Kind;
import dev.simpan.core.explain.cause.edit.SourceCode;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Picks, from the faults of a sanitized run, the one that explains how C or C++ failed. */
final class NativeCrash {
  private static final int SIGFPE_EXIT = 128 + 8;
  private static final int SIGSEGV_EXIT = 128 + 11;

  /** Sanitized frames and blocks are larger, so these may be the instruments' own doing. */
  private static final Set<Kind> OF_SIZE =
      Set.of(Kind.RECURSION, Kind.LARGE_LOCALS, Kind.ALLOCATION);

  private static final Pattern EXPECTS_THE_END =
      Pattern.compile("\\b(?:feof|eof|fail|good|EOF)\\b|[(!]\\s*+(?:std::)?cin\\s*+\\)");
  private static final Pattern LOOKS_AT_THE_READ =
      Pattern.compile(
          "(?:\\b(?:while|if)\\s*+\\([\\s(!~]*+|(?:\\breturn|[=&|~]|for\\s*+\\([^;]{0,200}+;)[\\s(!]*+)(?:scanf|(?:std::)?cin)\\b");

  private NativeCrash() {}

  static Cause find(Suspect suspect, List<NativeFault> faults) {
    if (suspect.failure().verdict() == Verdict.TLE) {
      return Cause.NONE;
    }
    boolean outOfRoom =
        suspect.failure().verdict() == Verdict.MLE
            || suspect.failure().run().details().exitCode() == SIGSEGV_EXIT;
    List<NativeFault> errors =
        faults.stream()
            .filter(fault -> !fault.isOverflow() && fault.kind() != Kind.READ_PAST_END)
            .filter(fault -> outOfRoom || !OF_SIZE.contains(fault.kind()))
            .toList();
    Cause read = uncheckedRead(suspect.code(), faults);
    if (errors.isEmpty()) {
      // Such as stoi's exception, whether or not a wider type would be enough.
      Cause tooLarge =
          faults.stream()
              .filter(fault -> fault.kind() == Kind.READ_TOO_LARGE)
              .filter(fault -> suspect.failure().run().details().exceptionMessage().equals("stoi"))
              .map(NativeFault::asCause)
              .findFirst()
              .orElse(read);
      return suspect.crashed() ? tooLarge : new Cause(null, 0, read.notes());
    }
    Cause error = (suspect.crashed() ? fatal(suspect, errors) : errors.get(0)).asCause();
    var notes = new ArrayList<>(read.notes());
    notes.addAll(error.notes());
    if (!suspect.crashed()) {
      notes.add(Message.of("cause.undefined"));
    }
    return new Cause(null, error.line(), notes);
  }

  /** A slip in memory often goes unpunished, so the way in which the program died has a say. */
  private static NativeFault fatal(Suspect suspect, List<NativeFault> errors) {
    RunResult run = suspect.failure().run();
    NativeFault last = errors.get(errors.size() - 1);
    boolean endedAlike =
        (run.details().exitCode() == SIGFPE_EXIT && last.kind() == Kind.DIVISION)
            || !run.details().exceptionClass().isEmpty()
            || run.crashLine() == last.line()
            || (suspect.failure().verdict() == Verdict.MLE && OF_SIZE.contains(last.kind()));
    return endedAlike && errors.get(0).line() != last.line() ? last : errors.get(0);
  }

  /** Reading until a read fails is no mistake. */
  private static Cause uncheckedRead(SourceCode code, List<NativeFault> faults) {
    return faults.stream()
        .filter(fault -> fault.kind() == Kind.READ_PAST_END && !code.has(EXPECTS_THE_END))
        .filter(fault -> !LOOKS_AT_THE_READ.matcher(code.bareLine(fault.line())).find())
        .map(NativeFault::asCause)
        .findFirst()
        .orElse(Cause.NONE);
  }
}
