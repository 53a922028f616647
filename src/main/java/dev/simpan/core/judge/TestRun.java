package dev.simpan.core.judge;

import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.problem.compare.Difference;
import dev.simpan.core.problem.score.Award;
import dev.simpan.core.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one run on one test.
 *
 * @param output the start of what the program printed
 * @param details as in {@link TestFailure}
 * @param restsOnAnswer whether the verdict tells if the output was right. So does that of a crash
 *     in a second thread, which counts only after a wrong output
 */
public record TestRun(
    Verdict verdict,
    RunResult run,
    String output,
    @Nullable Difference difference,
    List<Message> details,
    boolean restsOnAnswer,
    @Nullable Award award) {

  public TestRun {
    details = List.copyOf(details);
  }
}
