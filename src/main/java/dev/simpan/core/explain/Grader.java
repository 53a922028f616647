package dev.simpan.core.explain;

import dev.simpan.core.judge.Referee;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.language.Program;
import dev.simpan.core.problem.Checking;
import dev.simpan.core.problem.FaultLog;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.compare.Comparison;
import dev.simpan.core.problem.compare.Content;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks outputs for generated inputs, in the way that the problem checks its own tests. */
final class Grader {
  private final Referee referee;
  private final Problem problem;
  private final List<String> checkerArguments;

  Grader(Referee referee, Problem problem) {
    this(
        referee,
        problem,
        new TestSettings(problem.definition(), new FaultLog())
            .checkerArguments(TestSettings.NEW_TEST));
  }

  private Grader(Referee referee, Problem problem, List<String> checkerArguments) {
    this.referee = referee;
    this.problem = problem;
    this.checkerArguments = checkerArguments;
  }

  Grader like(TestCase test) {
    return new Grader(referee, problem, test.checkerArguments());
  }

  boolean accepts(Case example, String output)
      throws ProblemException, IOException, InterruptedException {
    if (!(problem.definition().checking() instanceof Checking.Custom)) {
      return same(example.expected(), output);
    }
    try (var work = referee.sandbox().newFolder()) {
      TestCase test = example.writeTo(work.path(), checkerArguments);
      Path file = Files.writeString(work.path().resolve("output"), output);
      return referee
          .checkers()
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
        problem.definition().checking() instanceof Checking.Tokens
            ? Comparison.tokens(checkerArguments)
            : Comparison.lines();
    return comparison.compare(Content.of(one), Content.of(other)).isEmpty();
  }

  /** An ordinary run: a new process, under the problem's full limits. */
  TestRun judge(Program program, Case example)
      throws ProblemException, IOException, InterruptedException {
    try (var work = referee.sandbox().newFolder()) {
      TestCase test = example.writeTo(work.path(), checkerArguments);
      return referee.judge().runner().run(problem, program, test, Priority.BACKGROUND);
    }
  }
}
