package dev.simpan.core.explain;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tells why a program is wrong, by playing it against the problem's engine. Safe for many threads.
 *
 * <p>Searches run as background work: a box gives way when a submission waits for its slot, and the
 * search goes on afterwards. Interrupting the caller cancels it. A {@link ProblemException} is the
 * fault of the engine or the checker.
 */
public final class Explainer {
  /** How long to look for a failing input. Shrinking and naming it get a share of this on top. */
  public static final Duration DEFAULT_EFFORT = Duration.ofSeconds(30);

  private static final Set<Verdict> EXPLAINED =
      Set.of(Verdict.WA, Verdict.RE, Verdict.TLE, Verdict.MLE, Verdict.OLE);

  private final JudgeCore core;
  private final SecureRandom seeds = new SecureRandom();

  public Explainer(JudgeCore core) {
    this.core = core;
  }

  /** Whether this verdict says that some input fails. */
  public static boolean explains(Verdict verdict) {
    return EXPLAINED.contains(verdict);
  }

  /** With the default effort, and seeds that nobody can foresee. */
  public Explanation explain(Problem problem, Source source, Verdict judged)
      throws ProblemException, IOException, InterruptedException {
    return explain(problem, source, judged, DEFAULT_EFFORT, seeds.nextLong());
  }

  /**
   * Searches for a small input that the program fails.
   *
   * @param judged the submission's verdict, which the search prefers to any other. A counterexample
   *     for an accepted program shows that the tests are too weak
   */
  public Explanation explain(
      Problem problem, Source source, Verdict judged, Duration effort, long seed)
      throws ProblemException, IOException, InterruptedException {
    if (problem.definition().engine().isEmpty()) {
      return Explanation.OFF;
    }
    try (var engine = core.engines().open(problem.definition(), Priority.BACKGROUND)) {
      var inputSource = new InputSource(engine, seed);
      if (!inputSource.canGenerate()) {
        return Explanation.OFF;
      }
      if (!(core.toolchain().compile(source, Priority.BACKGROUND) instanceof Program program)) {
        return new Explanation(Explanation.Status.NONE, 0, null);
      }
      var checker = new OutputChecker(core, problem);
      try (program;
          var underTest = new ProgramUnderTest(program, problem.limits(), checker, core)) {
        return new CounterexampleSearch(engine, inputSource, underTest, checker)
            .run(judged, new SearchBudget(core.sandbox().slots(), effort));
      }
    }
  }

  /** The right game on any input. Empty if it is invalid, too long to show, or has no steps. */
  public Optional<Replay> replay(ProblemPackage definition, String input, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    if (definition.engine().isEmpty()) {
      return Optional.empty();
    }
    try (var engine = core.engines().open(definition, priority)) {
      return Replay.of(engine, input);
    }
  }

  /** Plays every test under every wrong rule of the engine. */
  public RuleCoverage coverage(Problem problem)
      throws ProblemException, IOException, InterruptedException {
    if (problem.definition().engine().isEmpty()) {
      return RuleCoverage.NONE;
    }
    try (var engine = core.engines().open(problem.definition(), Priority.BACKGROUND)) {
      return RuleCoverage.of(problem, engine, new OutputChecker(core, problem));
    }
  }

  /** Unlike a judgement, goes on after a failure. Empty if the source does not compile. */
  public List<Verdict> verdictsOnEveryTest(Problem problem, Source source)
      throws ProblemException, IOException, InterruptedException {
    if (!(core.toolchain().compile(source, Priority.BACKGROUND) instanceof Program program)) {
      return List.of();
    }
    try (program) {
      var verdicts = new ArrayList<Verdict>();
      for (TestCase test : problem.tests()) {
        verdicts.add(
            core.judge().runner().run(problem, program, test, Priority.BACKGROUND).verdict());
      }
      return verdicts;
    }
  }
}
