package dev.simpan.core.explain;

import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.problem.engine.BoxedEngine;
import dev.simpan.core.problem.engine.Solution;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Inputs from an engine. None is taken from the problem's tests, and none carries a warning. */
final class Cases {
  private final BoxedEngine engine;
  private final Random random;

  Cases(BoxedEngine engine, long seed) {
    this.engine = engine;
    this.random = new Random(seed);
  }

  boolean canGenerate() throws ProblemException, IOException, InterruptedException {
    return engine.generate(random.nextLong(), 1).isPresent();
  }

  Optional<Case> fresh(int minSize, int maxSize)
      throws ProblemException, IOException, InterruptedException {
    Optional<String> input =
        engine.generate(random.nextLong(), random.nextInt(minSize, maxSize + 1));
    return input.isPresent() ? solved(input.get()) : Optional.empty();
  }

  List<String> smallerThan(String input)
      throws ProblemException, IOException, InterruptedException {
    return engine.smaller(input);
  }

  Optional<Case> solved(String input) throws ProblemException, IOException, InterruptedException {
    return engine.solve(input) instanceof Solution.Solved<String> solved
            && solved.warnings().isEmpty()
        ? Optional.of(new Case(input, solved.answer()))
        : Optional.empty();
  }
}
