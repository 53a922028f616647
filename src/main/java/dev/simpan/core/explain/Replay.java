package dev.simpan.core.explain;

import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.problem.engine.BoxedEngine;
import dev.simpan.core.problem.engine.Mistake;
import dev.simpan.core.problem.engine.Step;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * The right game, beginning with the state before the first turn.
 *
 * @param keyStep the index of the step at which a named wrong rule first matters, or {@link
 *     #NO_KEY_STEP}
 */
public record Replay(List<Step> steps, int keyStep) {
  public static final int NO_KEY_STEP = -1;

  /** A replay is stored and sent whole, with every cell of every step. */
  private static final int MAX_CELLS = 500_000;

  private static final int MAX_STEPS = 2_000;

  public Replay {
    steps = List.copyOf(steps);
  }

  /** Empty if the engine tells no steps, or more than a page could hold. */
  static Optional<Replay> of(BoxedEngine engine, String input)
      throws IOException, InterruptedException {
    List<Step> steps = stepsOrNone(() -> engine.steps(input));
    long cells =
        steps.stream().flatMap(step -> step.grid().stream()).mapToLong(String::length).sum();
    return steps.isEmpty() || steps.size() > MAX_STEPS || cells > MAX_CELLS
        ? Optional.empty()
        : Optional.of(new Replay(steps, NO_KEY_STEP));
  }

  /** Points at the first step that the wrong rule changes, or else at the end, which it prints. */
  Replay pointingAt(Mistake mistake, BoxedEngine engine, String input)
      throws IOException, InterruptedException {
    List<Step> wrong = stepsOrNone(() -> engine.steps(input, mistake.id()));
    if (wrong.isEmpty()) {
      return this;
    }
    int same = 0;
    while (same < steps.size() - 1
        && same < wrong.size()
        && steps.get(same).equals(wrong.get(same))) {
      same++;
    }
    return new Replay(steps, same);
  }

  @FunctionalInterface
  private interface Telling {
    List<Step> steps() throws ProblemException, IOException, InterruptedException;
  }

  private static List<Step> stepsOrNone(Telling telling) throws IOException, InterruptedException {
    try {
      return telling.steps();
    } catch (ProblemException invalidOrTooLong) {
      // An input and its answer are worth showing without a replay too.
      return List.of();
    }
  }
}
