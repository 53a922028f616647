package dev.simpan.core.explain.input;

import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.problem.EngineSource;
import dev.simpan.core.problem.engine.BoxedEngine;
import dev.simpan.core.problem.engine.EngineAnswer;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Inputs from an engine. None is taken from the problem's tests, and none carries a warning. */
public final class EngineInputs implements InputSource {
  private static final int MODEST_FROM = 5;
  private static final int MODEST_TO = 40;
  private static final int MEDIUM_SIZE = 45;
  private static final int BATCH = 4;

  /** A large input costs as much as dozens of small ones, and shows few mistakes that they miss. */
  private static final int LARGE_EVERY = 6;

  private final BoxedEngine engine;
  private final Random random;
  private final Deque<GeneratedInput> waiting = new ArrayDeque<>();
  private int batches;

  /** Takes over the engine, and closes it with itself. */
  public EngineInputs(BoxedEngine engine, long seed) {
    this.engine = engine;
    this.random = new Random(seed);
  }

  public boolean canGenerate() throws ProblemException, IOException, InterruptedException {
    return engine.generate(random.nextLong(), 1).isPresent();
  }

  @Override
  public Optional<SolvedInput> next(SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    while (waiting.isEmpty() && effort.isLeft()) {
      waiting.addAll(nextBatch());
    }
    return Optional.ofNullable(waiting.poll()).map(SolvedInput::of);
  }

  private List<GeneratedInput> nextBatch()
      throws ProblemException, IOException, InterruptedException {
    batches++;
    if (batches <= MEDIUM_SIZE || batches % LARGE_EVERY != 0) {
      int ceiling = Math.min(batches, MEDIUM_SIZE);
      return sample(BATCH, 1 + ceiling / 4, ceiling, List.of());
    }
    int minSize = batches % (3 * LARGE_EVERY) == 0 ? MEDIUM_SIZE : largestSize();
    return sample(1, minSize, largestSize(), List.of());
  }

  @Override
  public List<GeneratedInput> fresh(int count, List<NamedMistake> mistakes)
      throws ProblemException, IOException, InterruptedException {
    return sample(count, MODEST_FROM, MODEST_TO, mistakes);
  }

  @Override
  public int largestSize() {
    return EngineSource.MAX_SIZE;
  }

  @Override
  public Optional<SolvedInput> ofSize(int size)
      throws ProblemException, IOException, InterruptedException {
    return sample(1, size, size, List.of()).stream().findAny().map(SolvedInput::of);
  }

  private List<GeneratedInput> sample(
      int count, int minSize, int maxSize, List<NamedMistake> mistakes)
      throws ProblemException, IOException, InterruptedException {
    int size = random.nextInt(minSize, maxSize + 1);
    return engine.sample(random.nextLong(), size, count, idsOf(mistakes));
  }

  @Override
  public List<String> smallerThan(String input)
      throws ProblemException, IOException, InterruptedException {
    return engine.smaller(input);
  }

  @Override
  public Optional<SolvedInput> solved(String input)
      throws ProblemException, IOException, InterruptedException {
    return engine.solve(input) instanceof EngineAnswer.Solved<String> solved
            && solved.warnings().isEmpty()
        ? Optional.of(new SolvedInput(input, solved.answer()))
        : Optional.empty();
  }

  /** The engine is the problem's one authority. */
  @Override
  public boolean standsBy(SolvedInput example) {
    return true;
  }

  @Override
  public List<NamedMistake> mistakes() throws ProblemException, IOException, InterruptedException {
    return engine.mistakes();
  }

  @Override
  public List<Optional<String>> solveWrongly(String input, List<NamedMistake> mistakes)
      throws ProblemException, IOException, InterruptedException {
    return engine.solveWrongly(input, idsOf(mistakes));
  }

  @Override
  public Optional<Replay> replay(String input, Optional<NamedMistake> mistake)
      throws IOException, InterruptedException {
    Optional<Replay> replay = Replay.of(engine, input);
    return replay.isPresent() && mistake.isPresent()
        ? Optional.of(replay.get().pointingAt(mistake.get(), engine, input))
        : replay;
  }

  private static List<String> idsOf(List<NamedMistake> mistakes) {
    return mistakes.stream().map(NamedMistake::id).toList();
  }

  @Override
  public void close() {
    engine.close();
  }
}
