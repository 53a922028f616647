package dev.simpan.core.explain.cause;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.Optional;

/**
 * Finds out why a program fails on one input, by running it again with instruments or with one kind
 * of mistake mended. Safe for many threads.
 */
public final class Causes {
  private final JudgeCore core;

  public Causes(JudgeCore core) {
    this.core = core;
  }

  /**
   * @param input a valid input with its answer, both of which the learner may see
   * @param failure the ordinary run of the program on it
   * @throws ProblemException if the problem's checker fails
   */
  public Cause find(Problem problem, Source source, TestCase input, TestRun failure)
      throws ProblemException, IOException, InterruptedException {
    Optional<Dialect> dialect = Dialect.of(source.language());
    if (dialect.isEmpty()) {
      return Cause.NONE;
    }
    var suspect = new Suspect(core, problem, source, dialect.get(), input, failure);
    return switch (failure.verdict()) {
      case WA -> {
        Cause imprecise = Precision.find(suspect);
        yield imprecise.mistake() != null ? imprecise : fault(suspect);
      }
      case RE, MLE -> fault(suspect);
      // On a small input the time cannot go into reading, but an overflow can keep a loop going.
      case TLE -> suspect.movesMuchData() ? SlowIo.find(suspect) : fault(suspect);
      case AC, OLE, CE, JE -> Cause.NONE;
    };
  }

  private static Cause fault(Suspect suspect)
      throws ProblemException, IOException, InterruptedException {
    return switch (suspect.dialect()) {
      case JAVA -> JavaOverflow.find(suspect).before(JavaCrash.find(suspect));
      case PYTHON -> PythonCrash.find(suspect);
      case C, CPP -> {
        SanitizedRun run = SanitizedRun.of(suspect);
        yield NativeOverflow.find(suspect, run).before(NativeCrash.find(suspect, run.faults()));
      }
    };
  }
}
