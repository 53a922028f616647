package dev.simpan.core.problem.load;

import dev.simpan.core.language.Program;
import dev.simpan.core.language.RunResult.Outcome;
import dev.simpan.core.problem.FaultLog;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.Progress;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;

/** Derives a time limit from the slowest accepted solution, for a package that states none. */
final class TimeLimits {
  private static final Message STAGE = Message.of("package.stage-timing");

  private TimeLimits() {}

  /** Empty, with an error in the log, if no accepted solution runs. */
  static OptionalInt derive(
      ProblemPackage definition,
      List<TestCase> tests,
      PackagePrograms programs,
      Path output,
      FaultLog log,
      Progress progress)
      throws IOException, InterruptedException {
    var accepted = definition.acceptedExamples();
    int slowest = -1;
    int done = 0;
    for (var example : accepted) {
      progress.report(STAGE, done++, accepted.size());
      try (var program = programs.temporary(example.path(), Priority.BACKGROUND)) {
        slowest = Math.max(slowest, slowestRun(definition, program, tests, output));
      } catch (ProblemException e) {
        log.warn(definition.nameOf(example.path()), e.reason());
      }
    }
    if (slowest < 0) {
      log.error(PackageLayout.PROBLEM_YAML, Message.of("package.no-time-limit"));
      return OptionalInt.empty();
    }
    return OptionalInt.of(definition.limits().deriveTimeMs(slowest));
  }

  private static int slowestRun(
      ProblemPackage definition, Program program, List<TestCase> tests, Path output)
      throws ProblemException, IOException, InterruptedException {
    var limits = PackagePrograms.solutionLimits(definition);
    int slowest = 0;
    for (var test : tests) {
      var run = program.run(test.input(), output, limits, Priority.BACKGROUND);
      if (run.outcome() != Outcome.OK) {
        throw new ProblemException("package.not-timed", run.outcome(), test.name());
      }
      slowest = Math.max(slowest, run.timeMs());
    }
    return slowest;
  }
}
