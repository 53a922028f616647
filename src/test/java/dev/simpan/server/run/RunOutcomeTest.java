package dev.simpan.server.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TrialRun;
import dev.simpan.core.text.Message;
import dev.simpan.server.access.FeedbackPolicy;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RunOutcomeTest {
  @Test
  void withoutAnswersACheckerDoesNotQuoteTheReference() {
    var rejected = Message.of("intake.reference-rejected");
    var quote = Message.of("compare.checker-said", "read 874");
    var trial = TrialRun.of(Judgement.judgeError(Message.of("judge.fault")));
    var outcome =
        new RunOutcome(
            List.of(new RunOutcome.Case(0, "437", null, List.of(rejected, quote), trial, false)),
            null);

    assertThat(outcome.under(answers(true)).deciding().inputRemarks()).contains(quote);
    assertThat(outcome.under(answers(false)).deciding().inputRemarks()).containsExactly(rejected);
  }

  private static FeedbackPolicy answers(boolean on) {
    return new FeedbackPolicy(
        /* explanations= */ true, on, /* hiddenTests= */ false, Optional.of(1L));
  }
}
