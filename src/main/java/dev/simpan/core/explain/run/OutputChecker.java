package dev.simpan.core.explain.run;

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
import java.util.Optional;

/** Checks outputs for generated inputs, in the way that the problem checks its own tests. */
public final class OutputChecker {
  private final JudgeCore core;
  private final Problem problem;
  private final List<String> checkerArguments;
  private final boolean forgiving;

  public OutputChecker(JudgeCore core, Problem problem) {
    this(core, problem, argumentsForNewInputs(problem), /* forgiving= */ false);
  }

  private OutputChecker(
      JudgeCore core, Problem problem, List<String> checkerArguments, boolean forgiving) {
    this.core = core;
    this.problem = problem;
    this.checkerArguments = checkerArguments;
    this.forgiving = forgiving;
  }

  /** Where only groups of tests set the flags, such as a tolerance, the last group's count. */
  private static List<String> argumentsForNewInputs(Problem problem) {
    List<String> general =
        new TestSettings(problem.definition(), new FaultLog())
            .checkerArguments(TestSettings.NEW_TEST);
    List<List<String>> used =
        problem.tests().stream()
            .filter(test -> !test.sample())
            .map(TestCase::checkerArguments)
            .toList();
    return used.isEmpty() || used.contains(general) ? general : used.get(used.size() - 1);
  }

  public OutputChecker like(TestCase test) {
    return new OutputChecker(core, problem, test.checkerArguments(), forgiving);
  }

  /** For inputs that the checker's author has never seen, and for answers that it can read. */
  public OutputChecker forgiving() {
    return new OutputChecker(core, problem, checkerArguments, /* forgiving= */ true);
  }

  /**
   * Whether nothing can be held against the output. If forgiving, a checker that fails holds
   * nothing.
   */
  public boolean clears(SolvedInput example, String output)
      throws ProblemException, IOException, InterruptedException {
    try {
      return (forgiving && output.equals(example.expected())) || accepts(example, output);
    } catch (ProblemException e) {
      if (!forgiving) {
        throw e;
      }
      return true;
    }
  }

  public boolean accepts(SolvedInput example, String output)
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
  public boolean same(String one, String other) throws ProblemException, IOException {
    if (one.equals(other)) {
      return true;
    }
    Comparison comparison = Comparison.of(problem.definition().checking(), checkerArguments);
    return comparison.compare(ByteSource.of(one), ByteSource.of(other)).isEmpty();
  }

  public TestCase asTest(SolvedInput example, Path folder) throws IOException {
    return example.writeTo(folder, checkerArguments);
  }

  /** An ordinary run, under the full limits. If forgiving, empty where the checker fails. */
  public Optional<TestRun> judge(Program program, SolvedInput example)
      throws ProblemException, IOException, InterruptedException {
    try (var work = core.sandbox().newFolder()) {
      TestCase test = example.writeTo(work.path(), checkerArguments);
      return Optional.of(core.judge().runner().run(problem, program, test, Priority.BACKGROUND));
    } catch (ProblemException e) {
      if (!forgiving) {
        throw e;
      }
      return Optional.empty();
    }
  }
}
