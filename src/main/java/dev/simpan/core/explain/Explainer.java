package dev.simpan.core.explain;

import dev.simpan.core.explain.input.EngineInputs;
import dev.simpan.core.explain.input.InputPools;
import dev.simpan.core.explain.input.PooledInputs;
import dev.simpan.core.explain.run.OutputChecker;
import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestResult;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tells why a program is wrong, by playing it against the problem's engine or its accepted
 * solutions. Safe for many threads.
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
  private final InputPools pools;
  private final SecureRandom seeds = new SecureRandom();

  public Explainer(JudgeCore core) {
    this(core, new InputPools());
  }

  public Explainer(JudgeCore core, InputPools pools) {
    this.core = core;
    this.pools = pools;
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

  /** The same for a program that has just been judged on this very problem. */
  public Explanation explain(Problem problem, Source source, Judgement judgement, Duration effort)
      throws ProblemException, IOException, InterruptedException {
    String failed = judgement.failedTest().map(TestResult::test).orElse("");
    return explain(
        problem,
        new SearchOrder(
            source, judgement.strictVerdict(), effort, seeds.nextLong(), List.of(), failed));
  }

  /** With no earlier counterexample to begin from. */
  public Explanation explain(
      Problem problem, Source source, Verdict judged, Duration effort, long seed)
      throws ProblemException, IOException, InterruptedException {
    return explain(problem, new SearchOrder(source, judged, effort, seed, List.of(), ""));
  }

  /** Searches for a small input that the program fails. A problem with an engine needs no tests. */
  public Explanation explain(Problem problem, SearchOrder order)
      throws ProblemException, IOException, InterruptedException {
    if (Readiness.lackOf(problem.definition()).isPresent()) {
      return Explanation.OFF;
    }
    if (problem.definition().engine().isPresent()) {
      try (var inputs = engineInputs(problem, order.seed())) {
        return inputs.canGenerate()
            ? new Investigation(core, problem, inputs, new OutputChecker(core, problem)).of(order)
            : Explanation.OFF;
      }
    }
    Problem checked = withoutUnjudgedSamples(problem);
    Optional<Problem> group = FailedGroup.of(checked, order.failedTest());
    if (group.isPresent()) {
      Explanation fitting =
          search(group.get(), order.withEffort(order.effort().dividedBy(2)), order.failedTest());
      if (fitting.status() == Explanation.Status.FOUND) {
        return fitting;
      }
    }
    return search(checked, order, TestSettings.NEW_TEST);
  }

  /** Nothing vouches for those. */
  private static Problem withoutUnjudgedSamples(Problem problem) {
    Set<String> unjudged = problem.definition().scoring().unjudgedSamples();
    return problem.withTests(
        problem.tests().stream().filter(test -> !unjudged.contains(test.name())).toList());
  }

  private Explanation search(Problem problem, SearchOrder order, String likeTest)
      throws ProblemException, IOException, InterruptedException {
    try (var inputs = PooledInputs.open(core, problem, pools, order.seed(), likeTest)) {
      if (!inputs.canGenerate()) {
        return Explanation.OFF;
      }
      Problem judgedBy = order.judged() == Verdict.AC ? withSpareTime(problem) : problem;
      return new Investigation(
              core, judgedBy, inputs, new OutputChecker(core, judgedBy).forgiving())
          .of(order)
          .withDisagreements(inputs.disagreements());
    }
  }

  /** Whether wrong programs will be explained, by a trial of all that a search relies on. */
  public Readiness readiness(Problem problem)
      throws ProblemException, IOException, InterruptedException {
    Optional<Message> lack = Readiness.lackOf(problem.definition());
    if (lack.isPresent()) {
      return new Readiness(/* ready= */ false, List.of(lack.get()), List.of());
    }
    if (problem.definition().engine().isPresent()) {
      try (var inputs = engineInputs(problem, seeds.nextLong())) {
        return Readiness.of(inputs);
      }
    }
    try (var inputs =
        PooledInputs.open(core, withoutUnjudgedSamples(problem), pools, seeds.nextLong())) {
      return Readiness.of(inputs, new SearchBudget(core.sandbox().slots(), DEFAULT_EFFORT));
    }
  }

  private EngineInputs engineInputs(Problem problem, long seed)
      throws ProblemException, IOException, InterruptedException {
    return new EngineInputs(core.engines().open(problem.definition(), Priority.BACKGROUND), seed);
  }

  /** An accepted program that is a little slower on another large input is not wrong. */
  private static Problem withSpareTime(Problem problem) {
    Limits limits = problem.limits();
    var doubled = new Limits(2 * limits.timeMs(), limits.memoryMiB(), limits.outputMiB());
    return new Problem(problem.definition(), doubled, problem.tests());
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

  /** Plays every test under every wrong rule of the engine, or wrong program of the author. */
  public RuleCoverage coverage(Problem problem)
      throws ProblemException, IOException, InterruptedException {
    if (problem.definition().engine().isEmpty()) {
      return RuleCoverage.ofPrograms(problem, core);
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
