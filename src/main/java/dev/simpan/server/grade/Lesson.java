package dev.simpan.server.grade;

import dev.simpan.server.analysis.ClassMistakes;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.course.CourseMember;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a class stands in an assignment, for the teacher's next lesson.
 *
 * @param stuck those with the most attempts
 */
public record Lesson(
    int learners, List<CourseMember> notBegun, List<Stuck> stuck, List<Topic> topics) {
  /** From this many attempts without a solution, a learner counts as stuck. */
  static final int STUCK_FROM = 3;

  public record Stuck(CourseMember learner, ProblemMark mark) {}

  /** One problem. It has no findings where it cannot be explained. */
  public record Topic(
      AssignedProblem problem, int tried, int solved, ClassMistakes.@Nullable Summary findings) {}

  public int stuckFrom() {
    return STUCK_FROM;
  }
}
