package dev.simpan.core.judge;

import java.util.List;

/**
 * A run on an input that the program's author may see. The texts are bounded.
 *
 * @param restsOnAnswer as in {@link TestRun}
 */
public record TrialRun(
    Judgement judgement, String output, String errorOutput, boolean restsOnAnswer) {
  /** For a program that never ran. */
  public static TrialRun of(Judgement judgement) {
    return new TrialRun(judgement, "", "", false);
  }

  /** As if there had been no answer to hold the output against. */
  public TrialRun asNormalEnd() {
    var result =
        new TestResult(1, "", Verdict.AC, judgement.timeMs(), judgement.memoryKiB(), false, null);
    var ended =
        new Judgement(
            Verdict.AC,
            List.of(result),
            List.of(),
            "",
            List.of(),
            null,
            judgement.toolchain(),
            null);
    return new TrialRun(ended, output, errorOutput, false);
  }
}
