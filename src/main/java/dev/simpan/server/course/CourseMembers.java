package dev.simpan.server.course;

import dev.simpan.server.access.Course;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a course's members, as far as a viewer may know of them. */
@Singleton
public class CourseMembers {
  /** The shorter section first, which puts 2반 before 10반. */
  private static final String ORDER =
      "length(membership.section), membership.section, lower(username)";

  private final Sql sql;

  CourseMembers(Sql sql) {
    this.sql = sql;
  }

  /** Those whose work the viewer may see, of one section or, for the empty string, of all. */
  public List<CourseMember> learners(Seat seat, String section) {
    return sql.list(
        CourseMember.SELECT
            + "where %s and ? in ('', membership.section) order by %s"
                .formatted(seat.learnersSeen(), ORDER),
        CourseMember::read,
        AccountNames.tidy(section));
  }

  /** For work on the whole class, of which no viewer gets more than their own part. */
  public List<CourseMember> allLearners(Course course) {
    return sql.list(
        CourseMember.SELECT + "where role = 'LEARNER' and " + of(course), CourseMember::read);
  }

  /** Those whose work the viewer may see, by username and a page at a time. */
  public Listing<CourseMember> learnersAfter(Seat seat, @Nullable String cursor) {
    return after(seat.learnersSeen(), cursor);
  }

  public CourseMember learner(Seat seat, long id) {
    return one(seat.learnersSeen() + " and account.id = ?", id)
        .orElseThrow(() -> Refusal.notFound("web.not-found"));
  }

  public CourseMember learner(Seat seat, String username) {
    return one(seat.learnersSeen() + " and lower(username) = lower(?)", AccountNames.tidy(username))
        .orElseThrow(
            () -> Refusal.notFound("course.no-such-learner", CourseFields.quoted(username)));
  }

  /** Those of the learners whom the viewer may see. */
  public List<String> sections(Seat seat) {
    return sql.list(
        "select section from membership where %s and section <> '' group by section order by length(section), section"
            .formatted(seat.learnersSeen()),
        row -> row.getString(1));
  }

  /** In any role. */
  public Optional<CourseMember> find(Course course, long id) {
    return one(of(course) + " and account.id = ?", id);
  }

  CourseMember get(Course course, long id) {
    return find(course, id).orElseThrow(() -> Refusal.notFound("web.not-found"));
  }

  /** The staff first. It keeps those whose username, name or section holds the text. */
  List<CourseMember> search(Course course, String text) {
    return sql.list(
        CourseMember.SELECT
            + """
            where %s and strpos(lower(concat_ws(' ', username, name, listed_name, membership.section)), lower(?)) > 0
            order by role = 'LEARNER', role = 'ASSISTANT', %s
            """
                .formatted(of(course), ORDER),
        CourseMember::read,
        AccountNames.tidy(text));
  }

  Listing<CourseMember> allAfter(Course course, @Nullable String cursor) {
    return after(of(course), cursor);
  }

  /** The ids of those whose passwords the course's teachers may set. */
  Set<Long> held(Course course) {
    return Set.copyOf(
        sql.list(
            CourseMember.SELECT + "where " + of(course) + " and " + CourseAccess.HELD_BY_COURSE,
            row -> row.getLong("id")));
  }

  private Listing<CourseMember> after(String condition, @Nullable String cursor) {
    return Listing.of(
        sql.list(
            CourseMember.SELECT
                + "where %s and lower(username) > lower(?) order by lower(username) limit ?"
                    .formatted(condition),
            CourseMember::read,
            AccountNames.tidy(cursor),
            Listing.FETCH_SIZE),
        CourseMember::username);
  }

  private Optional<CourseMember> one(String condition, Object argument) {
    return sql.first(CourseMember.SELECT + "where " + condition, CourseMember::read, argument);
  }

  private static String of(Course course) {
    return "role is not null and course_id = " + course.id();
  }
}
