package dev.simpan.core.problem.engine;

import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The right game, beginning with the state before the first turn.
 *
 * @param keyStep the index of the step at which a named wrong rule first matters, or {@link
 *     #NO_KEY_STEP}
 */
public record Replay(List<ReplayStep> steps, int keyStep) {
  public static final int NO_KEY_STEP = -1;

  /** A replay is stored and sent whole, with every cell of every step. */
  public static final int MAX_WEIGHT = 1_000_000;

  /** What a row, a sentence or a figure costs in the heap and in a page, beside its letters. */
  private static final int TEXT_WEIGHT = 40;

  private static final int MAX_STEPS = 2_000;

  public Replay {
    steps = List.copyOf(steps);
  }

  /** Empty if the engine tells no steps, or more than a page could hold. */
  public static Optional<Replay> of(BoxedEngine engine, String input)
      throws IOException, InterruptedException {
    List<ReplayStep> steps = stepsOrNone(() -> engine.steps(input));
    return Optional.of(new Replay(steps, NO_KEY_STEP))
        .filter(replay -> !steps.isEmpty() && steps.size() <= MAX_STEPS)
        .filter(replay -> replay.weight() <= MAX_WEIGHT);
  }

  /** Its characters, and some more for each text. */
  public long weight() {
    return steps.stream()
        .flatMap(Replay::texts)
        .mapToLong(text -> TEXT_WEIGHT + text.length())
        .sum();
  }

  private static Stream<String> texts(ReplayStep step) {
    return Stream.of(
            step.grid().stream(),
            step.event().arguments().stream(),
            step.status().stream().flatMap(stat -> stat.label().arguments().stream()),
            step.status().stream().map(ReplayStep.Stat::value))
        .flatMap(texts -> texts);
  }

  /** Points at the first step that the wrong rule changes, or else at the end, which it prints. */
  public Replay pointingAt(NamedMistake mistake, BoxedEngine engine, String input)
      throws IOException, InterruptedException {
    List<ReplayStep> wrong = stepsOrNone(() -> engine.steps(input, mistake.id()));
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

  /**
   * Whether the key steps, or else the last ones, are told in the same words but for numbers and
   * one more, such as a direction.
   */
  public boolean turnsOnAnEventLike(Replay other) {
    Set<String> ours = keyWords();
    Set<String> theirs = other.keyWords();
    long shared = ours.stream().filter(theirs::contains).count();
    return Math.max(ours.size(), theirs.size()) - shared <= 1;
  }

  private Set<String> keyWords() {
    ReplayStep step = steps.get(keyStep == NO_KEY_STEP ? steps.size() - 1 : keyStep);
    return Set.copyOf(List.of(UiLanguage.ENGLISH.say(step.event()).split("\\P{L}+")));
  }

  @FunctionalInterface
  private interface Telling {
    List<ReplayStep> steps() throws ProblemException, IOException, InterruptedException;
  }

  private static List<ReplayStep> stepsOrNone(Telling telling)
      throws IOException, InterruptedException {
    try {
      return telling.steps();
    } catch (ProblemException invalidOrTooLong) {
      // An input and its answer are worth showing without a replay too.
      return List.of();
    }
  }
}
