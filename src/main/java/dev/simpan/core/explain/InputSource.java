package dev.simpan.core.explain;

import dev.simpan.core.problem.engine.BoxedEngine;
import dev.simpan.core.problem.engine.EngineAnswer;
import dev.simpan.core.problem.engine.GeneratedInput;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Inputs from an engine. None is taken from the problem's tests, and none carries a warning. */
final class InputSource {
  private final BoxedEngine engine;
  private final Random random;

  InputSource(BoxedEngine engine, long seed) {
    this.engine = engine;
    this.random = new Random(seed);
  }

  boolean canGenerate() throws ProblemException, IOException, InterruptedException {
    return engine.generate(random.nextLong(), 1).isPresent();
  }

  /** Up to {@code count} inputs of one size from the range, also solved under these wrong rules. */
  List<GeneratedInput> fresh(int count, int minSize, int maxSize, List<NamedMistake> mistakes)
      throws ProblemException, IOException, InterruptedException {
    int size = random.nextInt(minSize, maxSize + 1);
    return engine.sample(
        random.nextLong(), size, count, mistakes.stream().map(NamedMistake::id).toList());
  }

  List<String> smallerThan(String input)
      throws ProblemException, IOException, InterruptedException {
    return engine.smaller(input);
  }

  Optional<SolvedInput> solved(String input)
      throws ProblemException, IOException, InterruptedException {
    return engine.solve(input) instanceof EngineAnswer.Solved<String> solved
            && solved.warnings().isEmpty()
        ? Optional.of(new SolvedInput(input, solved.answer()))
        : Optional.empty();
  }
}
