package dev.simpan.core.problem.reference;

import dev.simpan.core.problem.engine.BoxedEngine;
import dev.simpan.core.problem.engine.EngineAnswer;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.files.WorkFolder;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** An engine as the reference: one JVM for all inputs. */
final class EngineReference implements Reference {
  private final BoxedEngine engine;
  private final WorkFolder scratch;
  private final FailureLimit failures = new FailureLimit();

  EngineReference(BoxedEngine engine, WorkFolder scratch) {
    this.engine = engine;
    this.scratch = scratch;
  }

  @Override
  public boolean validates() {
    return true;
  }

  @Override
  public boolean answers() {
    return true;
  }

  @Override
  public Findings examine(Input input, @Nullable Path answer)
      throws ProblemException, IOException, InterruptedException {
    failures.stopIfReached();
    var log = new FaultLog();
    try {
      Path target = answer != null ? answer : scratch.path().resolve("answer");
      var solution = engine.solve(input.path(), target);
      if (solution instanceof EngineAnswer.Invalid<Path> invalid) {
        log.error(input.shownAs(), invalid.remark().line(), invalid.remark().message());
      } else if (solution instanceof EngineAnswer.Solved<Path> solved) {
        solved.warnings().forEach(each -> log.warn(input.shownAs(), each.line(), each.message()));
      }
    } catch (ProblemException e) {
      // A parser that throws on bad input costs no time, and every such file should be named.
      if (!BoxedEngine.isPlainException(e)) {
        failures.add();
      }
      log.error(input.shownAs(), e.reason());
    }
    return log.findings();
  }

  @Override
  public void close() {
    engine.close();
    scratch.close();
  }
}
