package dev.simpan.core.explain.run;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.jvm.JavaProgram;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The program under study. Runs it in the quickest way that works, and remembers what it did. */
public final class ProgramUnderTest implements AutoCloseable {
  private static final int SHORT_CUT_OFF_MS = 400;

  /** An input of this length gets the problem's whole time limit. */
  private static final int LONG_INPUT = 20_000;

  private static final int SPARE_OUTPUT_BYTES = 1 << 18;
  private static final int REMEMBERED = 300;
  private static final int REMEMBERED_LENGTH = 8_000;

  private final Program program;
  private final Limits limits;
  private final OutputChecker checker;
  private final Sandbox sandbox;
  private final Deque<Observation> memory = new ArrayDeque<>();
  private ProgramRunner runner;
  private boolean patient;
  private int runs;

  public ProgramUnderTest(Program program, Limits limits, OutputChecker checker, JudgeCore core)
      throws IOException {
    this.program = program;
    this.limits = limits;
    this.checker = checker;
    this.sandbox = core.sandbox();
    this.runner =
        program instanceof JavaProgram java
            ? new HostedRunner(java, limits.memoryMiB())
            : new ProcessRunner(program, sandbox);
  }

  public Observation observe(SolvedInput example)
      throws ProblemException, IOException, InterruptedException {
    Optional<ProgramRunner.Execution> run = runner.run(example.input(), limitsFor(example));
    if (run.isEmpty()) {
      usePlainRuns();
      return observe(example);
    }
    runs++;
    Verdict verdict = verdictOf(run.get(), example);
    String cause = verdict == Verdict.RE ? run.get().cause() : "";
    var observation = new Observation(example, run.get().output(), verdict, cause);
    remember(observation);
    return observation;
  }

  /**
   * Repeats a failure in an ordinary run. If that goes otherwise, the search's short cuts have
   * misled it, so they are given up and the result is empty.
   */
  public Optional<TestRun> confirm(Observation failure)
      throws ProblemException, IOException, InterruptedException {
    TestRun run = checker.judge(program, failure.example()).orElse(null);
    if (run == null) {
      return Optional.empty();
    }
    if (run.verdict() != Verdict.TLE && failure.verdict() == Verdict.TLE && !patient) {
      patient = true;
      memory.clear();
      return Optional.empty();
    }
    if (runner instanceof HostedRunner && !agrees(run, failure)) {
      usePlainRuns();
      return Optional.empty();
    }
    return Optional.of(run).filter(confirmed -> confirmed.verdict() != Verdict.AC);
  }

  /** The latest runs on short inputs. */
  public List<Observation> remembered() {
    return List.copyOf(memory);
  }

  public int runs() {
    return runs;
  }

  private boolean agrees(TestRun run, Observation failure) {
    if (failure.verdict() != Verdict.WA) {
      return run.verdict() != Verdict.AC;
    }
    boolean cut = run.output().endsWith(SafeText.ELLIPSIS);
    return run.verdict() == Verdict.WA
        && (cut || run.output().equals(SafeText.of(failure.actual())));
  }

  /** How long a search waits for a program that may never end. */
  public static int cutOffMs(Limits limits, String input) {
    long scaled = SHORT_CUT_OFF_MS + (long) limits.timeMs() * input.length() / LONG_INPUT;
    return (int) Math.min(limits.timeMs(), scaled);
  }

  private RunLimits limitsFor(SolvedInput example) {
    int timeMs = patient ? limits.timeMs() : cutOffMs(limits, example.input());
    long outputBytes = SPARE_OUTPUT_BYTES + 4L * example.expected().length();
    return new RunLimits(
        program.language().timeLimit(timeMs),
        limits.memoryMiB(),
        Math.min(limits.outputBytes(), outputBytes));
  }

  private Verdict verdictOf(ProgramRunner.Execution run, SolvedInput example)
      throws ProblemException, IOException, InterruptedException {
    return switch (run.outcome()) {
      case OK -> {
        if (checker.clears(example, run.output())) {
          yield Verdict.AC;
        }
        yield run.cause().isEmpty() ? Verdict.WA : Verdict.RE;
      }
      case TLE -> Verdict.TLE;
      case MLE -> Verdict.MLE;
      case OLE -> Verdict.OLE;
      case RE -> Verdict.RE;
    };
  }

  private void remember(Observation observation) {
    if (observation.input().length() + observation.actual().length() <= REMEMBERED_LENGTH) {
      memory.addLast(observation);
      if (memory.size() > REMEMBERED) {
        memory.removeFirst();
      }
    }
  }

  private void usePlainRuns() {
    runner.close();
    runner = new ProcessRunner(program, sandbox);
    memory.clear();
  }

  @Override
  public void close() {
    runner.close();
  }
}
