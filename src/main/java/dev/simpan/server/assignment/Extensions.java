package dev.simpan.server.assignment;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.Seat;
import dev.simpan.server.course.CourseHistory;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One learner's own times for an assignment. */
@Singleton
@Transactional
public class Extensions {
  private final Sql sql;
  private final CourseHistory history;

  Extensions(Sql sql, CourseHistory history) {
    this.sql = sql;
    this.history = history;
  }

  /** One that {@code shortens} ends before the deadline that the learner would have without it. */
  public record Granted(CourseMember learner, OwnTimes times, boolean shortens) {
    static Granted of(Assignment assignment, CourseMember learner, OwnTimes times) {
      Instant usual = requireNonNull(assignment.terms().timesOf(learner.section()).dueAt());
      return new Granted(learner, times, requireNonNull(times.dueAt()).isBefore(usual));
    }
  }

  /** Those of these learners, in their order. */
  public List<Granted> of(Assignment assignment, List<CourseMember> learners) {
    Map<Long, OwnTimes> times =
        sql.map(
            "select * from extension where assignment_id = ?",
            row -> row.getLong("account_id"),
            OwnTimes::read,
            assignment.id());
    return learners.stream()
        .flatMap(
            learner ->
                Stream.ofNullable(times.get(learner.id()))
                    .map(own -> Granted.of(assignment, learner, own)))
        .toList();
  }

  public void grant(
      Seat by,
      Assignment assignment,
      CourseMember learner,
      @Nullable Instant opensAt,
      Instant dueAt) {
    var times = new OwnTimes(opensAt, dueAt);
    if (times.over(assignment.terms().timesOf(learner.section())).endsBeforeItStarts()) {
      throw Refusal.invalid("assignment.due-before-start");
    }
    sql.execute(
        """
        insert into extension values (?, ?, ?, ?) on conflict (assignment_id, account_id) do update
        set opens_at = excluded.opens_at, due_at = excluded.due_at
        """,
        assignment.id(),
        learner.id(),
        opensAt,
        dueAt);
    history.add(
        by,
        Message.of(
            opensAt == null ? "history.extended" : "history.rescheduled",
            assignment.title(),
            learner.label(),
            by.course().recorded(dueAt),
            by.course().recorded(opensAt)));
  }

  public void withdraw(Seat by, Assignment assignment, CourseMember learner) {
    if (sql.execute(
            "delete from extension where assignment_id = ? and account_id = ?",
            assignment.id(),
            learner.id())
        > 0) {
      history.add(
          by, Message.of("history.extension-withdrawn", assignment.title(), learner.label()));
    }
  }
}
