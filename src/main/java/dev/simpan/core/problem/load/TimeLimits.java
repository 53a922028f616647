package dev.simpan.core.problem.load;

import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.problem.ExampleSubmission;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.io.Dialogues;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/** Derives a time limit from the example submissions, for a package that states none. */
final class TimeLimits {
  private static final Message STAGE = Message.of("package.stage-timing");

  private TimeLimits() {}

  /**
   * The problem's definition gets the limit that the format derives, which is for every language.
   * The limit in force leaves out a language's multiplier, because judging puts that back.
   *
   * @return empty, with an error in the log, if no accepted solution runs
   */
  static Optional<Problem> derive(
      ProblemPackage definition,
      List<TestCase> tests,
      PackagePrograms programs,
      Dialogues dialogues,
      Path output,
      FaultLog log,
      ProgressListener progress)
      throws IOException, InterruptedException {
    var timed = definition.examples().stream().filter(ExampleSubmission::timed).toList();
    boolean solved = false;
    int slowest = 0;
    int slowestUnmultiplied = 0;
    int done = 0;
    for (var example : timed) {
      progress.report(STAGE, done++, timed.size());
      try (var program = programs.temporary(example.path(), Priority.BACKGROUND)) {
        int timeMs = slowestRun(definition, example, program, dialogues, tests, output);
        solved |= example.expected() == ExpectedVerdict.ACCEPTED;
        slowest = Math.max(slowest, timeMs);
        slowestUnmultiplied =
            Math.max(
                slowestUnmultiplied, (int) Math.ceil(timeMs / program.language().timeMultiplier()));
      } catch (ProblemException e) {
        log.warn(definition.nameOf(example.path()), e.reason());
      }
    }
    if (!solved) {
      log.error(PackageLayout.PROBLEM_YAML, Message.of("package.no-time-limit"));
      return Optional.empty();
    }
    var declared = definition.limits();
    return Optional.of(
        new Problem(
            definition.withLimits(declared.withTime(declared.deriveTimeMs(slowest))),
            declared.withTime(declared.deriveTimeMs(slowestUnmultiplied)),
            tests));
  }

  private static int slowestRun(
      ProblemPackage definition,
      ExampleSubmission example,
      Program program,
      Dialogues dialogues,
      List<TestCase> tests,
      Path output)
      throws ProblemException, IOException, InterruptedException {
    var limits = PackagePrograms.solutionLimits(definition);
    boolean mayCrash = example.expected() != ExpectedVerdict.ACCEPTED;
    int slowest = 0;
    var seen = new HashSet<Path>();
    for (var test : tests.stream().filter(each -> seen.add(each.input())).toList()) {
      RunResult run =
          definition.isInteractive()
              ? dialogues
                  .judge(definition, program, test, output, limits, Priority.BACKGROUND)
                  .run()
              : definition
                  .io()
                  .adapt(program)
                  .run(test.input(), output, limits, Priority.BACKGROUND);
      if (run.outcome() == Outcome.TLE || (run.outcome() != Outcome.OK && !mayCrash)) {
        throw new ProblemException("package.not-timed", run.outcome(), test.name());
      }
      slowest = Math.max(slowest, run.timeMs());
    }
    return slowest;
  }
}
