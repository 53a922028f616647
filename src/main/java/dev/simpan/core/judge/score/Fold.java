package dev.simpan.core.judge.score;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.score.Award;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One group's rules: what its tests get, when it stops, and what it comes to. */
sealed interface Fold permits PointFold, LegacyFold {
  /**
   * @param worth the most that the test can give
   * @throws ProblemException if the checker has given what it may not
   */
  double pointsOf(Verdict verdict, @Nullable Award award, double worth) throws ProblemException;

  /** Whether no member after this one counts. */
  boolean stopsAt(Grade member);

  /** Of the members that count. Empty if only the package's grader can tell. */
  Optional<Grade> of(List<Grade> members);

  /** The most that it can give, if its members can give these. */
  double most(List<Double> members);
}
