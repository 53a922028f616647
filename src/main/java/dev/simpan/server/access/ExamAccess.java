package dev.simpan.server.access;

import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestMemo;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.network.Networks;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;

/** What exams and contests take away. The other rules ask it, so no route has to. */
@Singleton
public class ExamAccess {
  /** A condition on an assignment {@code a}, with the time as its argument. */
  private static final String OVER =
      "(a.finalised or (select last_end from assignment_span where assignment_id = a.id) < ?)";

  private final Sql sql;
  private final Clock clock;

  ExamAccess(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** What a viewer still gets on a problem. */
  record Allowance(boolean explanations, boolean answers) {}

  /** From an assignment's first opening to its last end, as it stands now. */
  public record Span(Instant firstOpening, Instant lastEnd, boolean begun, boolean over) {}

  public Sittings sittings(Viewer viewer) {
    return RequestMemo.once(
        List.of(Sittings.class, viewer), () -> sittings(viewer, clock.instant()));
  }

  /** A release waits for the last end, so that no early one can tell a later section. */
  Sittings sittings(Viewer viewer, Instant at) {
    if (!viewer.inACourse() || viewer.role() == Role.ADMIN) {
      return new Sittings(viewer, at, List.of());
    }
    return new Sittings(
        viewer,
        at,
        sql.list(
            """
            select course.*, assignment_id, a.slug as own_slug, a.title as own_title, kind, lockdown, networks,
              finalised, w.opens_at, closes_at,
              array(select problem_id from assignment_problem where assignment_id = a.id order by place) as problems
            from learner_time w join assignment a on a.id = assignment_id join course on course.id = a.course_id
            where account_id = ? and kind <> 'HOMEWORK'
              and case when kind = 'EXAM' then not (released and %s) else closes_at >= ? end
            order by closes_at, a.id
            """
                .formatted(OVER),
            row -> sitting(row, viewer, at),
            viewer.id(),
            at,
            at));
  }

  public Span span(long assignmentId) {
    Instant now = clock.instant();
    return sql.first(
            "select s.*, first_opening <= ? as begun, %s as over from assignment a join assignment_span s on assignment_id = id where id = ?"
                .formatted(OVER),
            row ->
                new Span(
                    row.getTimestamp("first_opening").toInstant(),
                    row.getTimestamp("last_end").toInstant(),
                    row.getBoolean("begun"),
                    row.getBoolean("over")),
            now,
            now,
            assignmentId)
        .orElseThrow(() -> Refusal.notFound("web.not-found"));
  }

  /** A second account would open an exam to one whose own section sits later. */
  public void requireJoinable(Course course) {
    Instant now = clock.instant();
    String underWay =
        "select count(*) from assignment a join assignment_span on assignment_id = id where course_id = ? and kind = 'EXAM' and first_opening <= ? and not ";
    if (sql.number(underWay + OVER, course.id(), now, now) > 0) {
      throw Refusal.conflict("exam.no-joining");
    }
  }

  /**
   * From its first opening to its last end, the policy of an exam or a contest holds for all but
   * its staff. An exam's then holds for its candidates, until it is released.
   */
  Allowance allowance(Viewer viewer, long problemId) {
    Instant now = clock.instant();
    return sql.first(
            """
            select coalesce(bool_and(gives_explanations), true), coalesce(bool_and(gives_answers), true)
            from assignment_problem p join assignment a on a.id = p.assignment_id join course on course.id = a.course_id
              left join membership m on m.course_id = a.course_id and account_id = ?
            where problem_id = ? and kind <> 'HOMEWORK' and (finalised or not archived) and coalesce(role, 'LEARNER') = 'LEARNER'
              and (select first_opening from assignment_span where assignment_id = a.id) <= ?
              and (not %s or kind = 'EXAM' and not released and role is not null)
            """
                .formatted(OVER),
            row -> new Allowance(row.getBoolean(1), row.getBoolean(2)),
            viewer.id(),
            problemId,
            now,
            now)
        .orElseThrow();
  }

  private static Sitting sitting(ResultSet row, Viewer viewer, Instant at) throws SQLException {
    Course course = Course.read(row);
    var networks = new Networks(List.of((String[]) row.getArray("networks").getArray()));
    Instant opensAt = row.getTimestamp("opens_at").toInstant();
    Instant closesAt = row.getTimestamp("closes_at").toInstant();
    boolean ended = at.isAfter(closesAt) || row.getBoolean("finalised") || course.archived();
    Sitting.Stage stage = at.isBefore(opensAt) ? Sitting.Stage.WAITING : Sitting.Stage.RUNNING;
    return new Sitting(
        row.getLong("assignment_id"),
        course,
        row.getString("own_slug"),
        row.getString("own_title"),
        AssignmentKind.valueOf(row.getString("kind")),
        row.getBoolean("lockdown"),
        networks.equals(Networks.NONE) || networks.contain(viewer.place().address()),
        ended ? Sitting.Stage.ENDED : stage,
        opensAt,
        closesAt,
        List.of((Long[]) row.getArray("problems").getArray()));
  }
}
