package dev.simpan.core.explain;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.compare.ByteSource;
import dev.simpan.core.problem.compare.Comparison;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks outputs for generated inputs, in the way that the problem checks its own tests. */
final class OutputChecker {
  private final JudgeCore core;
  private final Problem problem;
  private final List<String> checkerArguments;

  OutputChecker(JudgeCore core, Problem problem) {
    this(
        core,
        problem,
        new TestSettings(problem.definition(), new FaultLog())
            .checkerArguments(TestSettings.NEW_TEST));
  }

  private OutputChecker(JudgeCore core, Problem problem, List<String> checkerArguments) {
    this.core = core;
    this.problem = problem;
    this.checkerArguments = checkerArguments;
  }

  OutputChecker like(TestCase test) {
    return new OutputChecker(core, problem, test.checkerArguments());
  }

  boolean accepts(SolvedInput example, String output)
      throws ProblemException, IOException, InterruptedException {
    if (!(problem.definition().checking() instanceof OutputCheck.Custom)) {
      return same(example.expected(), output);
    }
    try (var work = core.sandbox().newFolder()) {
      TestCase test = example.writeTo(work.path(), checkerArguments);
      Path file = Files.writeString(work.path().resolve("output"), output);
      return core.checkers()
          .check(problem.definition(), test, file, Priority.BACKGROUND)
          .accepted();
    }
  }

  /**
   * Whether two outputs say the same. Without the problem's checker, which knows only right ones.
   */
  boolean same(String one, String other) throws ProblemException, IOException {
    if (one.equals(other)) {
      return true;
    }
    Comparison comparison =
        problem.definition().checking() instanceof OutputCheck.ByTokens
            ? Comparison.tokens(checkerArguments)
            : Comparison.lines();
    return comparison.compare(ByteSource.of(one), ByteSource.of(other)).isEmpty();
  }

  /** An ordinary run: a new process, under the problem's full limits. */
  TestRun judge(Program program, SolvedInput example)
      throws ProblemException, IOException, InterruptedException {
    try (var work = core.sandbox().newFolder()) {
      TestCase test = example.writeTo(work.path(), checkerArguments);
      return core.judge().runner().run(problem, program, test, Priority.BACKGROUND);
    }
  }
}
