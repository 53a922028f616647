package dev.simpan.core.problem.program;

import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/** A checker or an input validator, ready to run in a box. It answers by its exit code. */
public interface PackageTool {
  /** What the format expects a judge to grant. */
  RunLimits LIMITS = new RunLimits(Duration.ofSeconds(60), 2048, 8L << 20);

  Exit run(Invocation invocation, Duration time, Priority priority)
      throws IOException, InterruptedException;

  /** Its box, for a run as an interactor. */
  default BoxRequest request(Invocation invocation) throws ProblemException, IOException {
    throw new ProblemException("package.unknown-language");
  }

  default Exit run(Invocation invocation, Priority priority)
      throws IOException, InterruptedException {
    return run(invocation, LIMITS.time(), priority);
  }

  /** How a run ended. The code means nothing if it was stopped at a limit. */
  record Exit(boolean overLimit, int code, String errorOutput) {
    private static final int SIGNAL_BASE = 128;
    private static final int ERROR_BYTES = 64 * 1024;
    private static final int LAST_LINES = 4;
    private static final int LAST_WORDS_BYTES = 600;

    public static Exit of(BoxResult result) {
      boolean signaled = result.ending() == Ending.SIGNALED;
      return new Exit(
          !signaled && result.ending() != Ending.EXITED,
          signaled ? SIGNAL_BASE + result.signal() : result.exitCode(),
          SafeText.of(result.errors(), ERROR_BYTES));
    }

    public boolean accepts() {
      return !overLimit && code == 42;
    }

    /** For a validator that uses testlib. */
    Exit withZeroAccepting() {
      return code == 0 ? new Exit(overLimit, 42, errorOutput) : this;
    }

    public boolean rejects() {
      return !overLimit && code == 43;
    }

    /** Some validators give their reason on standard output instead. */
    public Exit orElse(Path output) throws IOException {
      return errorOutput.isBlank()
          ? new Exit(overLimit, code, SafeText.head(output, LAST_WORDS_BYTES))
          : this;
    }

    /** The end of its error output, which is where a failed assertion stands. */
    public String lastWords() {
      var lines = errorOutput.strip().lines().map(String::strip).toList();
      var last = lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size());
      return SafeText.of(String.join("\n", last), LAST_WORDS_BYTES);
    }
  }
}
