package dev.simpan.core.judge.score;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.score.PointScheme;
import org.jspecify.annotations.Nullable;

/**
 * What one group of tests came to.
 *
 * @param verdict null if it was skipped
 * @param passed how many of its tests were run and accepted
 */
public record GroupResult(
    String name, double points, double max, @Nullable Verdict verdict, int passed, int tests) {
  /** As the API gives it. */
  public record Shown(
      String name, double score, @Nullable Double maxScore, @Nullable Verdict verdict) {}

  public Shown shown() {
    return new Shown(name, points, Score.bound(max), verdict);
  }

  public String text() {
    return Score.text(points, max);
  }

  public String maxText() {
    return Double.isFinite(max) ? Score.text(max, Double.POSITIVE_INFINITY) : "";
  }

  /** Whether it only stands for all hidden tests. */
  public boolean whole() {
    return name.equals(PointScheme.WHOLE);
  }
}
