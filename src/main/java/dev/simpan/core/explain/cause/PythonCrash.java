package dev.simpan.core.explain.cause;

import dev.simpan.core.judge.TestRun;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says why Python crashed, and runs it again for what its exception does not tell. */
final class PythonCrash {
  /** So deep a recursion still fits in memory, and can be asked where it is. */
  private static final int CALLS_PER_MIB = 400;

  private static final Pattern INDEX =
      Pattern.compile("(?m)^simpan: index (-?\\d{1,20}) of (\\d{1,10})$");
  private static final Pattern RECURSION =
      Pattern.compile("(?m)^simpan: recursion on line (\\d{1,7})$");
  private static final Pattern DEFINES_FUNCTION = Pattern.compile("\\b(?:def|lambda)\\b");

  private static final List<ExceptionRule> RULES =
      List.of(
          ExceptionRule.of(
              "cause.empty",
              "(?:Index|Key)Error: '?pop.{0,20}empty|ValueError: m(?:ax|in)\\(\\) .*empty"),
          ExceptionRule.of("cause.unknown-index", "IndexError"),
          ExceptionRule.of("cause.missing-key", "KeyError: (.+)"),
          ExceptionRule.of("cause.division", "ZeroDivisionError"),
          ExceptionRule.of("cause.end-of-input", "EOFError"),
          ExceptionRule.of(
              "cause.empty-text",
              "ValueError: (?:invalid literal for int|could not convert string).*: b?'(?:\\\\n)?'$"),
          ExceptionRule.of(
              "cause.not-a-number",
              "ValueError: (?:invalid literal for int|could not convert string)[^:]*+: b?['\"](.*?)(?:\\\\n)?['\"]?$"),
          ExceptionRule.of(
              "cause.too-few-values",
              "ValueError: not enough values to unpack \\(expected (?:at least )?(\\d++), got (\\d++)"),
          ExceptionRule.of(
              "cause.too-many-values", "ValueError: too many values to unpack \\(expected (\\d++)"),
          ExceptionRule.of(
              "cause.not-found",
              "ValueError: .*(?:not in (?:list|deque|tuple)|substring not found)"),
          ExceptionRule.of(
              "cause.domain",
              "ValueError: (?:math domain error|expected a (?:nonnegative|positive) input)"),
          ExceptionRule.of("cause.none", "(?:Type|Attribute)Error: .*NoneType"),
          ExceptionRule.of(
              "cause.float-for-int",
              "TypeError: (?:'float' object cannot be interpreted as an integer|.*indices must be integers.*not '?float)"),
          ExceptionRule.of("cause.types", "TypeError: (.+)"),
          ExceptionRule.of("cause.unset", "(?:Name|UnboundLocal)Error: [^']*+'(\\w++)'"),
          ExceptionRule.of(
              "cause.changed-in-loop", "RuntimeError: .*(?:changed size|mutated) during iteration"),
          ExceptionRule.of("cause.float-range", "OverflowError: .*(?:float|range)"),
          ExceptionRule.of("cause.used-up", "StopIteration"),
          ExceptionRule.of("cause.recursion", "RecursionError"),
          ExceptionRule.of("cause.allocation", "MemoryError"),
          ExceptionRule.of("cause.assertion", "AssertionError"));

  private PythonCrash() {}

  static Cause find(Suspect suspect) throws ProblemException, IOException, InterruptedException {
    if (!suspect.crashed()) {
      return Cause.NONE;
    }
    RunResult run = suspect.failure().run();
    String type = run.details().exceptionClass();
    Cause plain = ExceptionRule.explain(RULES, run);
    if (run.details().exceptionMessage().equals("index out of range")
        && suspect.code().bareLine(run.crashLine()).contains("heappop")) {
      return Cause.at(run.crashLine(), "cause.empty");
    }
    // Where the limit was raised, an endless recursion is killed before it can say anything.
    boolean killed = run.crashLine() == 0 && suspect.code().has(DEFINES_FUNCTION);
    if (!killed && !type.equals("IndexError") && !type.equals("RecursionError")) {
      return plain;
    }
    Optional<TestRun> again =
        suspect.run(
            Variant.script("crash.py", suspect.code().text())
                .withFile("depth", Integer.toString(suspect.memoryMiB() * CALLS_PER_MIB)));
    String said = again.map(ran -> ran.run().details().errorOutput()).orElse("");
    Matcher index = INDEX.matcher(said);
    Matcher recursion = RECURSION.matcher(said);
    if (type.equals("IndexError")) {
      return index.find()
          ? Cause.at(run.crashLine(), "cause.index", index.group(1), index.group(2))
          : plain;
    }
    if (recursion.find()) {
      return Cause.at(
          suspect.code().checked(Integer.parseInt(recursion.group(1))), "cause.recursion");
    }
    return type.equals("RecursionError") && suspect.isMendedIn(again)
        ? Cause.at(run.crashLine(), "cause.recursion-limit")
        : plain;
  }
}
