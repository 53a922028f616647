package dev.simpan.core.judge.score;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.score.PointScheme;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A program's points.
 *
 * @param max infinite where the problem sets none
 * @param minimised whether fewer are better
 */
public record Score(double points, double max, boolean minimised, List<GroupResult> groups) {
  public Score {
    groups = List.copyOf(groups);
  }

  /** On a problem that has no scores of its own. */
  public static Score ofPassFail(Verdict verdict) {
    double max = PointScheme.USUAL_POINTS;
    return new Score(verdict == Verdict.AC ? max : 0, max, false, List.of());
  }

  /** Null for an infinite one, as JSON and the database have it. */
  public static @Nullable Double bound(double max) {
    return Double.isFinite(max) ? max : null;
  }

  public static double unbound(@Nullable Double max) {
    return max == null ? Double.POSITIVE_INFINITY : max;
  }

  /** Empty where there is none. */
  public String maxText() {
    return Double.isFinite(max) ? text(max, Double.POSITIVE_INFINITY) : "";
  }

  public boolean isFull() {
    return !minimised && points >= max;
  }

  public List<GroupResult.Shown> shownGroups() {
    return groups.stream().map(GroupResult::shown).toList();
  }

  public String text() {
    return text(points, max);
  }

  /** As in "40 / 100". Nearly full points are never rounded up to full ones. */
  public static String text(double points, double max) {
    BigDecimal shown = BigDecimal.valueOf(points).setScale(2, RoundingMode.HALF_UP);
    BigDecimal most =
        Double.isFinite(max) ? BigDecimal.valueOf(max).setScale(2, RoundingMode.HALF_UP) : null;
    if (points < max && most != null && shown.compareTo(most) == 0) {
      shown = shown.subtract(new BigDecimal("0.01"));
    }
    return shown.stripTrailingZeros().toPlainString()
        + (most == null ? "" : " / " + most.stripTrailingZeros().toPlainString());
  }
}
