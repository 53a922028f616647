package dev.simpan.server.grade;

import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.Points;
import java.util.List;

/** One learner's marks on an assignment, in the order of its problems. */
public record MarkRow(CourseMember learner, List<ProblemMark> marks) {
  public double total() {
    return Points.rounded(marks.stream().mapToDouble(ProblemMark::score).sum());
  }

  public boolean pending() {
    return marks.stream().anyMatch(ProblemMark::pending);
  }

  public boolean late() {
    return marks.stream().anyMatch(ProblemMark::late);
  }

  public boolean begun() {
    return marks.stream().anyMatch(mark -> mark.attempts() > 0 || mark.overruling() != null);
  }

  /** How many problems are not done. */
  public long left() {
    return marks.stream().filter(mark -> !mark.done()).count();
  }

  ProblemMark on(AssignedProblem problem) {
    return marks.stream()
        .filter(mark -> mark.problem().id() == problem.id())
        .findFirst()
        .orElseThrow();
  }
}
