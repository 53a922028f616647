package dev.simpan.core.explain.naming;

import dev.simpan.core.explain.input.InputSource;
import dev.simpan.core.explain.run.Observation;
import dev.simpan.core.explain.run.OutputChecker;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An engine's wrong rules or an author's wrong programs, and what each would print. */
public final class WrongRules {
  /**
   * What one wrong rule makes of an input.
   *
   * @param matters whether it changes the answer
   */
  record Prediction(NamedMistake mistake, boolean matters, Optional<String> output) {}

  private final InputSource inputSource;
  private final OutputChecker checker;
  private final List<NamedMistake> mistakes;

  public WrongRules(InputSource inputSource, OutputChecker checker)
      throws ProblemException, IOException, InterruptedException {
    this.inputSource = inputSource;
    this.checker = checker;
    this.mistakes = inputSource.mistakes();
  }

  List<NamedMistake> mistakes() {
    return mistakes;
  }

  List<Prediction> predict(SolvedInput example, List<NamedMistake> some)
      throws ProblemException, IOException, InterruptedException {
    return predict(
        new GeneratedInput(
            example.input(), example.expected(), inputSource.solveWrongly(example.input(), some)),
        some);
  }

  /** For a sample that was solved under just these wrong rules. */
  List<Prediction> predict(GeneratedInput sample, List<NamedMistake> some)
      throws ProblemException, IOException, InterruptedException {
    var outputs = sample.wrongAnswers().iterator();
    var predictions = new ArrayList<Prediction>();
    for (NamedMistake mistake : some) {
      Optional<String> output = outputs.next();
      boolean matters = output.isEmpty() || !checker.clears(SolvedInput.of(sample), output.get());
      predictions.add(new Prediction(mistake, matters, output));
    }
    return predictions;
  }

  Prediction predict(SolvedInput example, NamedMistake mistake)
      throws ProblemException, IOException, InterruptedException {
    return predict(example, List.of(mistake)).get(0);
  }

  /**
   * Whether the program did just what the wrong rule does. A rule that crashes foretells a crash.
   */
  boolean cameTrue(Prediction prediction, Observation seen) throws ProblemException, IOException {
    if (!prediction.matters()) {
      return !seen.failed();
    }
    return prediction.output().isEmpty()
        ? seen.verdict() == Verdict.RE
        : seen.finished() && checker.same(prediction.output().get(), seen.actual());
  }

  /** The wrong rules that give this wrong output. */
  public List<NamedMistake> reproducing(Observation failure)
      throws ProblemException, IOException, InterruptedException {
    return reproducing(failure, mistakes);
  }

  public List<NamedMistake> reproducing(Observation failure, List<NamedMistake> some)
      throws ProblemException, IOException, InterruptedException {
    var found = new ArrayList<NamedMistake>();
    for (Prediction prediction : predict(failure.example(), some)) {
      if (cameTrue(prediction, failure)) {
        found.add(prediction.mistake());
      }
    }
    return found;
  }

  /**
   * Whether the other input ends in an event of another kind than the one that the wrong rule
   * changes in its own example. False where no engine tells steps.
   */
  boolean isElsewhere(SolvedInput other, NamedMistake mistake, SolvedInput example)
      throws IOException, InterruptedException {
    Optional<Replay> ours = inputSource.replay(example.input(), Optional.of(mistake));
    Optional<Replay> theirs = inputSource.replay(other.input(), Optional.empty());
    return ours.isPresent() && theirs.isPresent() && !ours.get().turnsOnAnEventLike(theirs.get());
  }
}
