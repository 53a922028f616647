package dev.simpan.server.bulletin;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.access.Disclosure;
import dev.simpan.server.access.Seat;
import dev.simpan.server.access.Sittings;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads questions and announcements, as far as a viewer may know of them. */
@Singleton
class Clarifications {
  private static final int SHOWN_BYTES = 390;

  private final Sql sql;

  Clarifications(Sql sql) {
    this.sql = sql;
  }

  /** The start of an answer or an announcement that a learner has not read. */
  public record Unread(long id, String title, String path, String question, String answer) {}

  /** The questions of one assignment that no one has answered. */
  public record Backlog(String title, String path, long questions) {}

  /** The newest first. */
  Listing<Clarification> all(Seat seat, Assignment assignment, @Nullable String cursor) {
    return page(seat, assignment, "true", cursor);
  }

  Listing<Clarification> answered(Seat seat, Assignment assignment, @Nullable String cursor) {
    return page(seat, assignment, "answered_at is not null", cursor);
  }

  /** The oldest first. */
  List<Clarification> waiting(Seat seat, Assignment assignment) {
    return read(seat, assignment, "answered_at is null order by q.id limit ?", Listing.PAGE_SIZE);
  }

  Clarification get(Seat seat, Assignment assignment, long id) {
    return read(seat, assignment, "q.id = ?", id).stream()
        .findFirst()
        .orElseThrow(() -> Refusal.notFound("web.not-found"));
  }

  /** The newest first. What was said in an assignment that is long over troubles no newcomer. */
  List<Unread> unread(Sittings sittings, int limit) {
    return sql
        .list(
            """
        select q.id, assignment_id, w.opens_at, audience, asker_id = w.account_id as own, a.title,
          course.slug as course, a.slug, left(question, 400) as question, left(answer, 400) as answer
        from learner_time w join clarification q using (assignment_id)
          join assignment a on a.id = assignment_id join course on course.id = a.course_id
        where w.account_id = ? and not archived and greatest(closes_at, answered_at) > ? and answered_at is not null
          and (audience <> 'ASKER' or asker_id = w.account_id)
          and not exists (select from clarification_read where (clarification_id, account_id) = (q.id, w.account_id))
        order by answered_at desc limit 200
        """,
            row -> unread(row, sittings),
            sittings.viewer().id(),
            sittings.now().minus(Duration.ofDays(7)))
        .stream()
        .flatMap(Optional::stream)
        .limit(limit)
        .toList();
  }

  List<Backlog> backlog(Seat staff) {
    return sql.list(
        """
        select title, ? as course, slug, count(*)
        from assignment a join clarification q on assignment_id = a.id join membership on account_id = asker_id
        where a.course_id = ? and answered_at is null and %s group by a.id order by a.id
        """
            .formatted(staff.learnersSeen()),
        row -> new Backlog(row.getString("title"), path(row), row.getLong("count")),
        staff.course().slug(),
        staff.course().id());
  }

  private Listing<Clarification> page(
      Seat seat, Assignment assignment, String condition, @Nullable String cursor) {
    return Listing.of(
        read(
            seat,
            assignment,
            condition + " and q.id < ? order by q.id desc limit " + Listing.FETCH_SIZE,
            Listing.below(cursor)),
        Clarification::id);
  }

  private List<Clarification> read(
      Seat seat, Assignment assignment, String condition, Object argument) {
    return sql.list(
        """
        select q.*, coalesce(username, '') as asker, coalesce(nullif(name, ''), listed_name, '') as asker_name
        from clarification q
          left join membership on membership.account_id = asker_id and %s
          left join account on account.id = membership.account_id
        where q.assignment_id = ? and (%s) and %s
        """
            .formatted(
                seat.learnersSeen(),
                seat.isStaff()
                    ? "audience <> 'ASKER' or question = '' or username is not null"
                    : seenByLearner(seat, assignment.disclosure()),
                condition),
        row -> clarification(row, assignment),
        assignment.id(),
        argument);
  }

  private static String seenByLearner(Seat seat, Disclosure disclosure) {
    return Stream.of(Audience.values())
        .filter(audience -> audience.includes(disclosure, /* asker= */ true))
        .map(
            audience ->
                "audience = '%s' and (%s or asker_id = %d)"
                    .formatted(
                        audience,
                        audience.includes(disclosure, /* asker= */ false),
                        seat.viewer().id()))
        .collect(Collectors.joining(" or "));
  }

  private static Optional<Unread> unread(ResultSet row, Sittings sittings) throws SQLException {
    long assignmentId = row.getLong("assignment_id");
    Disclosure disclosure =
        sittings.disclosure(assignmentId, row.getTimestamp("opens_at").toInstant());
    return sittings.reaches(assignmentId)
            && Audience.valueOf(row.getString("audience"))
                .includes(disclosure, row.getBoolean("own"))
        ? Optional.of(
            new Unread(
                row.getLong("id"),
                row.getString("title"),
                path(row),
                start(row.getString("question")),
                start(row.getString("answer"))))
        : Optional.empty();
  }

  private static Clarification clarification(ResultSet row, Assignment assignment)
      throws SQLException {
    long problemId = row.getLong("problem_id");
    Timestamp answeredAt = row.getTimestamp("answered_at");
    return new Clarification(
        row.getLong("id"),
        assignment.problems().stream()
            .filter(problem -> problem.id() == problemId)
            .findFirst()
            .orElse(null),
        row.getString("asker"),
        row.getString("asker_name"),
        row.getString("question"),
        row.getTimestamp("created_at").toInstant(),
        row.getString("answer"),
        row.getString("answerer"),
        answeredAt == null ? null : answeredAt.toInstant(),
        Audience.valueOf(row.getString("audience")));
  }

  private static String path(ResultSet row) throws SQLException {
    return "/courses/%s/assignments/%s/questions"
        .formatted(row.getString("course"), row.getString("slug"));
  }

  private static String start(String text) {
    return SafeText.of(text.replaceAll("\\s+", " "), SHOWN_BYTES);
  }
}
