package dev.simpan.server.assignment;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.Seat;
import dev.simpan.server.course.CourseHistory;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.Courses;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Gives candidates more time while an exam or a contest runs, and records that. */
@Singleton
@Transactional
public class ExtraTime {
  private final Sql sql;
  private final Assignments assignments;
  private final Extensions extensions;
  private final CourseHistory history;
  private final Clock clock;

  ExtraTime(
      Sql sql, Assignments assignments, Extensions extensions, CourseHistory history, Clock clock) {
    this.sql = sql;
    this.assignments = assignments;
    this.extensions = extensions;
    this.history = history;
    this.clock = clock;
  }

  /**
   * One whose time is over gets it from now on, unless what they have sent since would then count.
   */
  public void give(Seat by, Assignment assignment, CourseMember learner, Duration time) {
    Courses.lock(sql, by.course());
    LearnerTimes own =
        requireNonNull(assignments.timesOf(by.course(), learner.id()).get(assignment.id()));
    Instant opensAt =
        extensions.of(assignment, List.of(learner)).stream()
            .findFirst()
            .map(granted -> granted.times().opensAt())
            .orElse(null);
    String practice =
        "select count(*) from submission join assignment_problem using (problem_id) where assignment_id = ? and account_id = ? and created_at > ?";
    if (sql.number(practice, assignment.id(), learner.id(), own.closesAt()) > 0) {
      throw Refusal.conflict("exam.has-practised", learner.label());
    }
    Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
    extensions.grant(
        by,
        assignment,
        learner,
        opensAt,
        (now.isAfter(own.dueAt()) ? now : own.dueAt()).plus(time));
  }

  /**
   * To all who are sitting now, also those with an extension. The times of those who have finished
   * or not begun stay as they are.
   */
  public void giveAll(Seat by, Assignment assignment, Duration time) {
    Courses.lock(sql, by.course());
    Instant now = clock.instant();
    String running =
        "select count(*) from learner_time where assignment_id = ? and ? between opens_at and due_at";
    long sitting = sql.number(running, assignment.id(), now);
    if (sitting == 0) {
      throw Refusal.conflict("exam.nobody-sitting");
    }
    // From the most particular to the most general, as each falls back on the next.
    for (String statement :
        List.of(
            """
            update extension e set due_at = e.due_at + extra from given, learner_time w
            where e.assignment_id = given.id and (w.assignment_id, w.account_id) = (e.assignment_id, e.account_id)
              and now between w.opens_at and w.due_at
            """,
            """
            update section_time t set due_at = coalesce(t.due_at, a.due_at) + case
              when now between coalesce(t.opens_at, a.opens_at) and coalesce(t.due_at, a.due_at) then extra else '0' end
            from given join assignment a using (id) where t.assignment_id = a.id
            """,
            """
            update assignment a set due_at = due_at + extra from given
            where a.id = given.id and now between opens_at and due_at
            """)) {
      sql.execute(
          "with given as (select ?::bigint as id, ?::timestamptz as now, ?::interval as extra) "
              + statement,
          assignment.id(),
          now,
          time.toString());
    }
    history.add(
        by, Message.of("history.time-added", assignment.title(), time.toMinutes(), sitting));
  }
}
