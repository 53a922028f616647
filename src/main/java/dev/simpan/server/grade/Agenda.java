package dev.simpan.server.grade;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.CourseRole;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.assignment.LearnerTimes;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a learner has to do. Templates of earlier features reach it by its name. */
@Named
@Singleton
public class Agenda {
  private static final int MAX_AHEAD = 12;
  private static final int MAX_PAST = 3;
  private static final int MAX_DEADLINES = 3;

  private final Assignments assignments;

  private final Marks marks;
  private final CourseAccess access;
  private final Clock clock;

  Agenda(Assignments assignments, Marks marks, CourseAccess access, Clock clock) {
    this.assignments = assignments;

    this.marks = marks;
    this.access = access;
    this.clock = clock;
  }

  /** An assignment at one learner's times, as it stands now. */
  public record Deadline(Assignment assignment, LearnerTimes times, Instant now) {
    public LearnerTimes.Phase phase() {
      return assignment.finalised() ? LearnerTimes.Phase.CLOSED : times.at(now);
    }

    public boolean closed() {
      return phase() == LearnerTimes.Phase.CLOSED;
    }

    /** For a page's script. */
    public long closesAtMillis() {
      return assignment.finalised() ? 0 : times.closesAt().toEpochMilli();
    }

    /** Until the deadline, in its largest unit. */
    public Message timeLeft() {
      Duration left = Duration.between(now, times.dueAt());
      if (left.toDays() > 1) {
        return Message.of("assignment.days-left", left.toDays());
      }
      return left.toHours() > 1
          ? Message.of("assignment.hours-left", left.toHours())
          : Message.of("assignment.minutes-left", left.toMinutes());
    }
  }

  public record Duty(Deadline deadline, MarkRow row) {}

  /** Across the viewer's courses: what is open, what is coming, and what has closed last. */
  public List<Duty> of(Viewer viewer) {
    List<Deadline> all =
        access.current(viewer).stream().flatMap(seat -> deadlines(seat, assignments::of)).toList();
    return Stream.concat(ahead(all).limit(MAX_AHEAD), past(all).limit(MAX_PAST))
        .map(deadline -> duty(viewer, deadline))
        .toList();
  }

  /** For a problem's editor: the assignments that it counts for, or else the last that it did. */
  public List<Deadline> deadlines(Viewer viewer, PublishedProblem problem) {
    List<Deadline> all =
        access.current(viewer).stream()
            .flatMap(seat -> deadlines(seat, own -> assignments.with(own, problem.problemId())))
            .toList();
    List<Deadline> open = ahead(all).limit(MAX_DEADLINES).toList();
    return open.isEmpty() ? past(all).limit(1).toList() : open;
  }

  /** These assignments of one course. None for its staff. */
  List<Duty> in(Seat seat, List<Assignment> some) {
    return deadlines(seat, own -> some).map(deadline -> duty(seat.viewer(), deadline)).toList();
  }

  private Stream<Deadline> deadlines(Seat seat, Function<Seat, List<Assignment>> which) {
    List<Assignment> found = seat.isStaff() ? List.of() : which.apply(seat);
    Map<Long, LearnerTimes> times = assignments.ownTimes(seat);
    Instant now = clock.instant();
    return found.stream()
        .flatMap(
            assignment ->
                Stream.ofNullable(times.get(assignment.id()))
                    .map(own -> new Deadline(assignment, own, now)));
  }

  private Duty duty(Viewer viewer, Deadline deadline) {
    Assignment assignment = deadline.assignment();
    CourseMember learner =
        new CourseMember(viewer.id(), viewer.name(), viewer.displayName(), "", CourseRole.LEARNER);
    return new Duty(deadline, marks.of(assignment, learner));
  }

  private static Stream<Deadline> ahead(List<Deadline> all) {
    return all.stream()
        .filter(deadline -> !deadline.closed())
        .sorted(
            Comparator.comparing(
                    (Deadline deadline) -> deadline.phase() == LearnerTimes.Phase.UPCOMING)
                .thenComparing(deadline -> deadline.times().dueAt()));
  }

  private static Stream<Deadline> past(List<Deadline> all) {
    return all.stream()
        .filter(Deadline::closed)
        .sorted(
            Comparator.comparing((Deadline deadline) -> deadline.times().closesAt()).reversed());
  }
}
