package dev.simpan.core.judge;

import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.box.BrokenSandboxException;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.host.FullDisk;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.lang.System.Logger.Level;

/** A step of judging failed every time that it was tried, through no fault of the program. */
final class JudgeFault extends Exception {
  private static final long serialVersionUID = 1L;
  private static final int ATTEMPTS = 3;
  private static final int CAUSE_BYTES = 1000;

  @FunctionalInterface
  interface Step<T> {
    T run() throws ProblemException, IOException, InterruptedException;
  }

  private JudgeFault(Exception cause) {
    super(cause);
  }

  static <T> T retry(Step<T> step) throws JudgeFault, InterruptedException {
    for (int attempt = 1; ; attempt++) {
      try {
        return step.run();
      } catch (ProblemException | IOException | RuntimeException e) {
        // An interrupt can arrive as a closed channel. It is a wish to stop, and no fault.
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        // Not this submission's JE: another host can judge it, or this one once it is mended.
        if (e instanceof BrokenSandboxException broken) {
          throw broken;
        }
        if (FullDisk.caused(e)) {
          throw new IllegalStateException("The disk is full", e);
        }
        if (attempt == ATTEMPTS) {
          if (!(e instanceof ProblemException)) {
            System.getLogger(Judge.class.getName()).log(Level.WARNING, "Judging failed", e);
          }
          throw new JudgeFault(e);
        }
      }
    }
  }

  Message reason() {
    if (getCause() instanceof ProblemException broken) {
      return broken.reason();
    }
    if (getCause() instanceof SandboxException sandbox) {
      return sandbox.reason();
    }
    return Message.verbatim(SafeText.of(String.valueOf(getCause()), CAUSE_BYTES));
  }
}
