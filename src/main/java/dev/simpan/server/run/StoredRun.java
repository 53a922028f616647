package dev.simpan.server.run;

import static dev.simpan.server.stored.JsonFormat.each;
import static dev.simpan.server.stored.JsonFormat.maybe;
import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.judge.TrialRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.server.stored.JsonFormat;
import dev.simpan.server.stored.StoredJudgement;
import dev.simpan.server.stored.StoredMessage;
import dev.simpan.server.stored.StoredReplay;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stored form of a {@link RunOutcome}. */
record StoredRun(List<Input> cases, @Nullable StoredReplay replay) {
  static final JsonFormat<RunOutcome> FORMAT =
      JsonFormat.of(
          1,
          StoredRun.class,
          it -> new StoredRun(each(it.cases(), Input::of), maybe(it.replay(), StoredReplay::of)),
          it ->
              new RunOutcome(
                  each(it.cases, Input::restore), maybe(it.replay, StoredReplay::restore)));

  record Input(
      int sample,
      String input,
      @Nullable String expected,
      List<StoredMessage> inputRemarks,
      Trial trial,
      boolean interactive) {
    static Input of(RunOutcome.Case it) {
      return new Input(
          it.sample(),
          it.input(),
          it.expected(),
          each(it.inputRemarks(), StoredMessage::of),
          Trial.of(it.trial()),
          it.interactive());
    }

    RunOutcome.Case restore() {
      return new RunOutcome.Case(
          sample,
          input,
          expected,
          each(inputRemarks, StoredMessage::restore),
          trial.restore(),
          interactive);
    }
  }

  record Trial(
      StoredJudgement judgement,
      String output,
      String errorOutput,
      @Nullable Boolean restsOnAnswer) {
    static Trial of(TrialRun it) {
      return new Trial(
          StoredJudgement.of(it.judgement()), it.output(), it.errorOutput(), it.restsOnAnswer());
    }

    TrialRun restore() {
      boolean checked = judgement.verdict() == Verdict.AC || judgement.verdict() == Verdict.WA;
      return new TrialRun(
          judgement.restore(() -> List.of("")),
          output,
          errorOutput,
          requireNonNullElse(restsOnAnswer, checked));
    }
  }
}
