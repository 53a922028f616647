package dev.simpan.core.explain;

import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.problem.engine.BoxedEngine;
import dev.simpan.core.problem.engine.Mistake;
import dev.simpan.core.problem.engine.Sample;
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

  /** Up to {@code count} inputs of one size from the range, also solved under these wrong rules. */
  List<Sample> fresh(int count, int minSize, int maxSize, List<Mistake> mistakes)
      throws ProblemException, IOException, InterruptedException {
    int size = random.nextInt(minSize, maxSize + 1);
    return engine.sample(
        random.nextLong(), size, count, mistakes.stream().map(Mistake::id).toList());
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
