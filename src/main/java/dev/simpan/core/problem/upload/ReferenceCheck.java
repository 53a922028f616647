package dev.simpan.core.problem.upload;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.compare.Checkers;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;

/**
 * An input on which the problem's checker rejects the reference itself would fail every program.
 */
final class ReferenceCheck {
  private ReferenceCheck() {}

  /** Logs an error under the file's name, unless the checker accepts the test's own answer. */
  static boolean passes(
      Checkers checkers,
      ProblemPackage definition,
      TestCase test,
      Priority priority,
      String file,
      FaultLog log)
      throws IOException, InterruptedException {
    if (!(definition.checking() instanceof OutputCheck.Custom)) {
      return true;
    }
    try {
      var checked = checkers.check(definition, test, test.answer(), priority);
      if (!checked.accepted()) {
        log.error(file, Message.of("intake.reference-rejected"));
        checked.remarks().forEach(remark -> log.error(file, remark));
      }
      return checked.accepted();
    } catch (ProblemException e) {
      log.error(file, Message.of("intake.reference-unchecked"));
      // What a broken checker printed may show its source, which is not for learners.
      log.warn(file, e.reason());
      return false;
    }
  }
}
