package dev.simpan.core.problem;

import java.nio.file.Path;
import java.util.List;

/**
 * An example submission.
 *
 * @param name its path below {@code submissions}, such as {@code accepted/Main.java}
 * @param path a file or a folder
 * @param timed whether a derived time limit must leave room for it
 * @param score the points that it should get, or their two bounds. Empty if none are stated
 */
public record ExampleSubmission(
    String name, Path path, ExpectedVerdict expected, boolean timed, List<Double> score) {
  public ExampleSubmission {
    score = List.copyOf(score);
  }

  /** Within what rounding in a package's text can explain. */
  public boolean allows(double points) {
    return score.isEmpty()
        || (points >= score.get(0) - 1e-4 && points <= score.get(score.size() - 1) + 1e-4);
  }
}
