package dev.simpan.server.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TrialRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.Message;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunOutcomeTest {
  @Test
  void theSettersWarningBecomesAdviceAndOnlyAfterAFailure() {
    var warning = List.of(Message.of("intake.not-validated"));

    assertThat(tried(0, Verdict.AC, "", warning).remarksForLearner()).isEmpty();
    assertThat(tried(0, Verdict.CE, "", warning).remarksForLearner()).isEmpty();
    assertThat(tried(0, Verdict.WA, "", warning).remarksForLearner())
        .containsExactly(Message.of("trial.check-input"));
  }

  @Test
  void onlyTheDecidingCaseKeepsALongOutput() {
    String output = "7".repeat(60_000);
    var passed = tried(1, Verdict.AC, output, List.of());
    var failed = tried(2, Verdict.WA, output, List.of());

    var kept = new RunOutcome(List.of(passed, failed), null).abridged().cases();

    assertThat(kept.get(0).trial().output()).hasSizeBetween(8_000, 8_192).endsWith("…");
    assertThat(kept.get(1)).isEqualTo(failed);
  }

  private static RunOutcome.Case tried(
      int sample, Verdict verdict, String output, List<Message> remarks) {
    var judgement = new Judgement(verdict, List.of(), List.of(), "", List.of(), null, "");
    return new RunOutcome.Case(
        sample, "1", "2", remarks, new TrialRun(judgement, output, "", true));
  }
}
