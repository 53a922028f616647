package dev.simpan.core.judge.score;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.score.Aggregation;
import dev.simpan.core.problem.score.Award;
import dev.simpan.core.problem.score.PointGroup;
import dev.simpan.core.problem.score.PointScheme;
import dev.simpan.core.problem.score.Scheme;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a group with points.
 *
 * @param unscored how many of its first members, the samples, give none
 * @param strict whether it objects to a score that the format forbids
 */
record PointFold(
    Aggregation aggregation, double points, int unscored, boolean strict, boolean stops)
    implements Fold {
  /** For samples, and for a whole problem that has no scores. */
  static final PointFold PASS_FAIL = new PointFold(Aggregation.ALL, 0, 0, false, true);

  static PointFold of(PointGroup group) {
    return new PointFold(group.aggregation(), group.points(), 0, true, true);
  }

  /** Every group is judged, whatever the others have given. */
  static PointFold ofGroups(Aggregation total, double max, int unscored) {
    return new PointFold(total, max, unscored, true, false);
  }

  @Override
  public double pointsOf(Verdict verdict, @Nullable Award award, double worth)
      throws ProblemException {
    boolean accepted = verdict == Verdict.AC;
    if (!strict || (!accepted && award == null)) {
      return 0;
    }
    if (!accepted && award != null && !award.isPartial()) {
      throw new ProblemException("score.on-rejection");
    }
    if (Double.isInfinite(worth) && (award == null || award.kind() != Award.Kind.POINTS)) {
      throw new ProblemException("score.points-missing");
    }
    if (award == null) {
      return worth;
    }
    if (accepted && aggregation == Aggregation.ALL) {
      throw new ProblemException("score.in-pass-fail-group");
    }
    double given = award.kind() == Award.Kind.POINTS ? award.value() : award.value() * worth;
    if (given < 0 || Grade.rounded(given) > Grade.rounded(worth)) {
      throw new ProblemException(
          "score.out-of-range", Scheme.plain(given), PointScheme.written(Grade.rounded(worth)));
    }
    return given;
  }

  @Override
  public boolean stopsAt(Grade member) {
    return stops
        && switch (aggregation) {
          case ALL -> !member.accepted();
          case MIN -> !member.accepted() && member.points() == 0;
          case MAX -> member.accepted() && member.points() >= points;
          case SUM -> false;
        };
  }

  @Override
  public Optional<Grade> of(List<Grade> members) {
    List<Grade> scored = members.subList(unscored, members.size());
    double given =
        aggregation == Aggregation.ALL
            ? Grade.firstFailure(scored) == Verdict.AC ? points : 0
            : aggregation.of(scored.stream().mapToDouble(Grade::points));
    return Optional.of(
        new Grade(Grade.firstFailure(members), Grade.rounded(Math.min(points, given))));
  }

  @Override
  public double most(List<Double> members) {
    return Grade.rounded(points);
  }
}
