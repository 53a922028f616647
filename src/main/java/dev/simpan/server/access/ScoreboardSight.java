package dev.simpan.server.access;

import java.util.Optional;

/**
 * A viewer's right to a scoreboard, which only {@link CourseAccess} gives out.
 *
 * @param seat empty for one who is not in the course
 * @param open false for a learner who may not know of its problems yet
 */
public record ScoreboardSight(Course course, long assignmentId, Optional<Seat> seat, boolean open) {
  public boolean isForStaff() {
    return seat.filter(Seat::isStaff).isPresent();
  }

  public boolean mayReveal() {
    return seat.filter(Seat::mayComment).isPresent();
  }
}
