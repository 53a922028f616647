package dev.simpan.server.grade;

import dev.simpan.server.assignment.AssignedProblem;
import org.jspecify.annotations.Nullable;

/**
 * One learner's result on one problem of an assignment.
 *
 * @param submission the id of the one that gives the score, or 0
 * @param workedOut its score after the penalty
 * @param solved whether it would have all points, if it were in time
 * @param unsettled whether a submission that could change the score is unjudged or JE
 */
public record ProblemMark(
    AssignedProblem problem,
    long submission,
    double workedOut,
    int lateDays,
    int attempts,
    boolean solved,
    boolean unsettled,
    @Nullable Overruling overruling) {
  /** A score that staff have set, in place of what was worked out. */
  public record Overruling(double score, String reason, String author) {}

  static ProblemMark untried(AssignedProblem problem) {
    return new ProblemMark(problem, 0, 0, 0, 0, false, false, null);
  }

  ProblemMark with(@Nullable Overruling staffs) {
    return new ProblemMark(
        problem, submission, workedOut, lateDays, attempts, solved, unsettled, staffs);
  }

  public double score() {
    return overruling != null ? overruling.score() : workedOut;
  }

  public boolean late() {
    return lateDays > 0;
  }

  public boolean pending() {
    return unsettled && overruling == null;
  }

  /** Whether there is nothing more to do for it. */
  public boolean done() {
    return solved || (overruling != null && overruling.score() >= problem.points());
  }
}
