package dev.simpan.server.run;

import dev.simpan.core.explain.SideBySide;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.TestFailure;
import dev.simpan.core.judge.TrialRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.compare.Difference;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.problem.io.Interaction;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.access.FeedbackPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a run gave on each of its inputs. A program that does not compile has one case.
 *
 * @param replay the right game on the input of {@link #deciding}
 */
public record RunOutcome(List<Case> cases, @Nullable Replay replay) {
  private static final int MAX_LINES_SIDE_BY_SIDE = 500;
  private static final int ABRIDGED_BYTES = 8 * 1024;
  private static final String CHECKER_SAID = "compare.checker-said";
  private static final String NOT_VALIDATED = "intake.not-validated";

  /**
   * One input.
   *
   * @param sample its number, or 0 for the learner's own input
   * @param expected null if the input has no answer
   * @param inputRemarks why it has none, or what is doubtful about it
   * @param interactive whether the output is a dialogue. The input and the answer are then empty
   */
  public record Case(
      int sample,
      String input,
      @Nullable String expected,
      List<Message> inputRemarks,
      TrialRun trial,
      boolean interactive) {
    /** Null where the program ended normally, but there is no answer to hold its output against. */
    public @Nullable Verdict verdict() {
      Verdict verdict = trial.judgement().verdict();
      return expected == null && verdict == Verdict.AC ? null : verdict;
    }

    /** Whether the program ran at all. */
    public boolean ran() {
      return verdict() != Verdict.CE && verdict() != Verdict.JE;
    }

    public @Nullable Interaction dialogue() {
      return interactive ? Interaction.of(trial.output()) : null;
    }

    public boolean answered() {
      return expected != null;
    }

    /** Where a wrong output first leaves the answer. A problem's own checker does not tell. */
    public @Nullable Difference difference() {
      TestFailure failure = trial.judgement().failure();
      return failure == null ? null : failure.difference();
    }

    /** Every line of a wrong output beside the answer's, unless either is too long for that. */
    public @Nullable SideBySide sideBySide() {
      return expected != null
              && difference() != null
              && isShort(expected)
              && isShort(trial.output())
          ? SideBySide.of(expected, trial.output())
          : null;
    }

    /** All that can be said about the program. The cause of a judge's fault is not for learners. */
    public List<Message> notes() {
      var notes = new ArrayList<>(trial.judgement().notes());
      TestFailure failure = trial.judgement().failure();
      if (failure != null && ran()) {
        Optional.ofNullable(difference()).ifPresent(found -> notes.add(found.message()));
        notes.addAll(failure.details());
      }
      return notes;
    }

    /** That the problem has no validator matters to a learner only as a cause of their failure. */
    public List<Message> remarksForLearner() {
      var remarks = new ArrayList<>(inputRemarks);
      if (remarks.removeIf(remark -> remark.key().equals(NOT_VALIDATED)) && ran() && failed()) {
        remarks.add(Message.of("trial.check-input"));
      }
      return remarks;
    }

    private Case abridged() {
      // The trial has both outputs too.
      TestFailure failure = trial.judgement().failure();
      Judgement judgement =
          trial.judgement().withFailure(failure == null ? null : failure.withoutOutputs());
      return new Case(
          sample,
          start(input),
          expected == null ? null : start(expected),
          inputRemarks,
          new TrialRun(
              judgement, start(trial.output()), start(trial.errorOutput()), trial.restsOnAnswer()),
          interactive);
    }

    /** Keeps only what the program did by itself. Even a remark on the input can tell its end. */
    private Case withoutAnswer() {
      TrialRun unchecked = trial.restsOnAnswer() ? trial.asNormalEnd() : trial;
      return new Case(
          sample,
          input,
          null,
          ran() ? List.of(Message.of("trial.answers-off")) : List.of(),
          unchecked,
          interactive);
    }

    /** A checker that rejects the reference's output usually quotes it. */
    private Case withoutCheckersWords() {
      var remarks = inputRemarks.stream().filter(said -> !said.key().equals(CHECKER_SAID)).toList();
      return new Case(sample, input, null, remarks, trial, interactive);
    }

    private static String start(String text) {
      return SafeText.of(text, ABRIDGED_BYTES);
    }

    /** A text that was cut would seem to differ where it ends. */
    private static boolean isShort(String text) {
      return !text.endsWith(SafeText.ELLIPSIS) && text.lines().count() <= MAX_LINES_SIDE_BY_SIDE;
    }

    private boolean failed() {
      return trial.judgement().verdict() != Verdict.AC;
    }
  }

  /** The first case that failed, or else the first. */
  public Case deciding() {
    return cases.stream().filter(Case::failed).findFirst().orElse(cases.get(0));
  }

  /** Samples have their answers in the statement, so the policy concerns only one's own input. */
  RunOutcome under(FeedbackPolicy feedback) {
    Case first = cases.get(0);
    if (feedback.answers() || first.sample() > 0) {
      return this;
    }
    return new RunOutcome(
        List.of(first.answered() ? first.withoutAnswer() : first.withoutCheckersWords()), null);
  }

  /** With only the start of each text, except in the deciding case. */
  RunOutcome abridged() {
    int deciding = deciding().sample();
    return new RunOutcome(
        cases.stream().map(tried -> tried.sample() == deciding ? tried : tried.abridged()).toList(),
        replay);
  }

  static RunOutcome judgeError() {
    var trial = TrialRun.of(Judgement.judgeError(Message.of("judge.fault")));
    return new RunOutcome(List.of(new Case(0, "", null, List.of(), trial, false)), null);
  }
}
