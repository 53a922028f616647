package dev.simpan.core.explain;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.BoxedEngine;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An engine's wrong rules, and what each would print. */
final class WrongRules {
  /**
   * What one wrong rule makes of an input.
   *
   * @param matters whether it changes the answer
   */
  record Prediction(NamedMistake mistake, boolean matters, Optional<String> output) {}

  private final BoxedEngine engine;
  private final OutputChecker checker;
  private final List<NamedMistake> mistakes;

  WrongRules(BoxedEngine engine, OutputChecker checker)
      throws ProblemException, IOException, InterruptedException {
    this.engine = engine;
    this.checker = checker;
    this.mistakes = engine.mistakes();
  }

  List<NamedMistake> mistakes() {
    return mistakes;
  }

  List<Prediction> predict(SolvedInput example, List<NamedMistake> some)
      throws ProblemException, IOException, InterruptedException {
    List<String> ids = some.stream().map(NamedMistake::id).toList();
    return predict(
        new GeneratedInput(
            example.input(), example.expected(), engine.solveWrongly(example.input(), ids)),
        some);
  }

  /** For a sample that was solved under just these wrong rules. */
  List<Prediction> predict(GeneratedInput sample, List<NamedMistake> some)
      throws ProblemException, IOException {
    var outputs = sample.wrongAnswers().iterator();
    var predictions = new ArrayList<Prediction>();
    for (NamedMistake mistake : some) {
      Optional<String> output = outputs.next();
      boolean matters = output.isEmpty() || !checker.same(sample.answer(), output.get());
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
  List<NamedMistake> reproducing(Observation failure)
      throws ProblemException, IOException, InterruptedException {
    return reproducing(failure, mistakes);
  }

  List<NamedMistake> reproducing(Observation failure, List<NamedMistake> some)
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
   * changes in its own example. False if the engine tells no steps.
   */
  boolean isElsewhere(SolvedInput other, NamedMistake mistake, SolvedInput example)
      throws IOException, InterruptedException {
    Optional<Replay> ours = Replay.of(engine, example.input());
    Optional<Replay> theirs = Replay.of(engine, other.input());
    return ours.isPresent()
        && theirs.isPresent()
        && !ours.get()
            .pointingAt(mistake, engine, example.input())
            .turnsOnAnEventLike(theirs.get());
  }
}
