package dev.simpan.core.explain.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.explain.run.OutputChecker;
import dev.simpan.core.explain.run.OutputText;
import dev.simpan.core.explain.run.ProgramRunner.Execution;
import dev.simpan.core.explain.run.ProgramUnderTest;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.SearchAids;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides which inputs are valid and what their answers are, and remembers it in the pool. */
final class Oracle {
  /** A longer input that equals a hidden test does so by more than chance. */
  static final int TINY_BYTES = 100;

  private static final String REFERENCE = "";
  private static final int QUOTED_BYTES = 300;

  /** A solution in a slower language may need more than the limit. */
  private static final int SECOND_OPINION_TIME = 3;

  private final Problem problem;
  private final Vetting vetting;
  private final InputPool pool;
  private final BoxedTools tools;
  private final AuthorPrograms programs;
  private final OutputChecker checker;
  private final List<Path> validators;

  Oracle(
      Problem problem,
      Vetting vetting,
      InputPool pool,
      BoxedTools tools,
      AuthorPrograms programs,
      OutputChecker checker) {
    this.problem = problem;
    this.vetting = vetting;
    this.pool = pool;
    this.tools = tools;
    this.programs = programs;
    this.checker = checker;
    this.validators = new ArrayList<>(vetting.validators());
  }

  /** Empty if anything refuses the input, or the reference does not solve it within the limits. */
  Optional<SolvedInput> solved(String input)
      throws ProblemException, IOException, InterruptedException {
    int timeMs = problem.limits().timeMs();
    InputPool.Running answering =
        () ->
            isValid(input) && !isHiddenTest(input)
                ? outputOf(reference(), input, timeMs)
                : Optional.empty();
    return pool.output(REFERENCE, input, answering)
        .map(expected -> new SolvedInput(input, expected));
  }

  /** Empty if it crashes, or does not end soon. */
  Optional<String> wrongOutput(SearchAids.KnownMistake mistake, String input)
      throws ProblemException, IOException, InterruptedException {
    int timeMs = ProgramUnderTest.cutOffMs(problem.limits(), input);
    return pool.output(mistake.id(), input, () -> outputOf(mistake.program(), input, timeMs));
  }

  /** Whether the checker accepts the answer, and the other solutions give it too. */
  boolean standsBy(SolvedInput example) throws IOException, InterruptedException {
    Optional<Boolean> known = pool.agreement(example.input());
    if (known.isPresent()) {
      return known.get();
    }
    boolean agreed;
    try {
      agreed = checkerAgrees(example) && solutionsAgree(example);
    } catch (ProblemException checkerFails) {
      pool.noteDisagreement(Message.of("readiness.checker-fails", quote(example.input())));
      agreed = false;
    }
    pool.keepAgreement(example.input(), agreed);
    return agreed;
  }

  private boolean checkerAgrees(SolvedInput example)
      throws ProblemException, IOException, InterruptedException {
    boolean accepted = checker.accepts(example, example.expected());
    if (!accepted) {
      pool.noteDisagreement(
          Message.of("readiness.checker-rejects", nameOf(reference()), quote(example.input())));
    }
    return accepted;
  }

  private boolean solutionsAgree(SolvedInput example)
      throws ProblemException, IOException, InterruptedException {
    List<Path> solutions = vetting.solutions();
    int timeMs = SECOND_OPINION_TIME * problem.limits().timeMs();
    if (solutions.size() == 1) {
      return !programs.isImitated(reference())
          || agrees(reference(), programs.run(reference(), example.input(), timeMs), example);
    }
    for (Path other : solutions.subList(1, solutions.size())) {
      if (!agrees(other, programs.runQuickly(other, example.input(), timeMs), example)) {
        return false;
      }
    }
    return true;
  }

  private boolean agrees(Path solution, Execution run, SolvedInput example)
      throws ProblemException, IOException, InterruptedException {
    boolean ended = run.outcome() == RunResult.Outcome.OK;
    if (ended && checker.accepts(example, run.output())) {
      return true;
    }
    pool.noteDisagreement(
        Message.of(
            "readiness.solutions-disagree",
            quote(example.input()),
            nameOf(reference()),
            quote(example.expected()),
            nameOf(solution),
            ended ? quote(run.output()) : run.outcome()));
    return false;
  }

  private boolean isValid(String input) throws ProblemException, IOException, InterruptedException {
    if (vetting.authored().filter(format -> format.validate(input).isPresent()).isPresent()) {
      return false;
    }
    for (Path validator : List.copyOf(validators)) {
      PackageTool.Exit exit = tools.validate(validator, input);
      if (exit.overLimit()) {
        // Another may refuse such inputs at once.
        validators.remove(validator);
        validators.add(validator);
      }
      if (!exit.accepts()) {
        return false;
      }
    }
    return true;
  }

  /** A generator that ignores its seed may print just what the author saved as a test. */
  private boolean isHiddenTest(String input) throws IOException {
    if (input.length() <= TINY_BYTES) {
      return false;
    }
    long bytes = input.getBytes(UTF_8).length;
    long slack = input.lines().count() + 2;
    for (TestCase test : problem.tests()) {
      if (!test.sample() && Math.abs(Files.size(test.input()) - bytes) <= slack) {
        String hidden = new String(Files.readAllBytes(test.input()), UTF_8);
        if (OutputText.lines(hidden).equals(OutputText.lines(input))) {
          return true;
        }
      }
    }
    return false;
  }

  private Optional<String> outputOf(Path program, String input, int timeMs)
      throws ProblemException, IOException, InterruptedException {
    return Optional.of(programs.runQuickly(program, input, timeMs))
        .filter(run -> run.outcome() == RunResult.Outcome.OK)
        .map(Execution::output);
  }

  private Path reference() {
    return vetting.solutions().get(0);
  }

  private String nameOf(Path program) {
    return problem.definition().nameOf(program);
  }

  private static String quote(String text) {
    return SafeText.of(text.stripTrailing(), QUOTED_BYTES);
  }
}
