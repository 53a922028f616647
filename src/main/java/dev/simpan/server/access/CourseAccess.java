package dev.simpan.server.access;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestMemo;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.sql.Timestamp;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Who may know of a course, and what they may do in it. Templates reach it by its name. */
@Named
@Singleton
public class CourseAccess {
  /**
   * A condition on the tables {@code account} and {@code membership}: whether the course's teachers
   * may set this member's password.
   */
  public static final String HELD_BY_COURSE =
      """
      (account.roster_course_id = membership.course_id and not account.admin and not exists (
        select from membership other where other.account_id = account.id and other.role <> 'LEARNER'))
      """;

  private static final int MAX_CHOICES = 500;

  private final Sql sql;
  private final ExamAccess exams;

  CourseAccess(Sql sql, ExamAccess exams) {
    this.sql = sql;
    this.exams = exams;
  }

  public boolean mayCreate(Viewer viewer) {
    return viewer.role() == Role.ADMIN;
  }

  /** Refuses a viewer who may not know that it exists. */
  public Seat asMember(Viewer viewer, String slug) {
    return seat(viewer, slug)
        .orElseThrow(
            () -> exams.sittings(viewer).explain(Refusal.notFound("course.not-found", slug)));
  }

  public Seat asStaff(Viewer viewer, String slug) {
    return require(asMember(viewer, slug), Seat::isStaff, "course.staff-only");
  }

  public Seat asTeacher(Viewer viewer, String slug) {
    return require(asMember(viewer, slug), Seat::teaches, "course.teachers-only");
  }

  /** As a teacher, of a course that is not archived. */
  public Seat toChange(Viewer viewer, String slug) {
    return running(asTeacher(viewer, slug));
  }

  /** As staff, of a course that is not archived. */
  public Seat toMark(Viewer viewer, String slug) {
    return running(asStaff(viewer, slug));
  }

  /**
   * A contest's scoreboard is for the course, and for everyone once it is public. That of anything
   * else tells grades, and is for teachers.
   */
  public ScoreboardSight toScoreboard(Viewer viewer, String courseSlug, String slug) {
    Sittings sittings = exams.sittings(viewer);
    Optional<Seat> seat = seat(viewer, courseSlug);
    return sql.first(
            """
            select course.*, a.id as assignment_id, public_scoreboard, w.opens_at
            from assignment a join course on course.id = a.course_id
              left join learner_time w on assignment_id = a.id and account_id = ?
            where course.slug = ? and a.slug = ? and (public_scoreboard or kind = 'CONTEST' and ? or ?)
            """,
            row -> {
              long id = row.getLong("assignment_id");
              Timestamp opensAt = row.getTimestamp("opens_at");
              boolean open =
                  row.getBoolean("public_scoreboard")
                      || opensAt == null
                      || sittings.disclosure(id, opensAt.toInstant()).showsScores();
              return new ScoreboardSight(Course.read(row), id, seat, open);
            },
            viewer.id(),
            SafeText.of(courseSlug),
            SafeText.of(slug),
            seat.isPresent(),
            seat.filter(Seat::teaches).isPresent())
        .filter(sight -> sittings.reaches(sight.assignmentId()))
        .orElseThrow(
            () ->
                viewer.signedIn()
                    ? sittings.explain(Refusal.notFound("scoreboard.not-found"))
                    : new Refusal(Response.Status.UNAUTHORIZED, "account.token-needed"));
  }

  /** By slug. An admin has all. */
  public Listing<Seat> coursesOf(Viewer viewer, @Nullable String cursor) {
    return Listing.of(
        seats(
            viewer,
            "slug > ? order by slug limit " + Listing.FETCH_SIZE,
            SafeText.of(requireNonNullElse(cursor, ""))),
        seat -> seat.course().slug());
  }

  /** The viewer's own that are not archived, the newest first. */
  public List<Seat> current(Viewer viewer) {
    return viewer.inACourse()
        ? RequestMemo.once(
            List.of(Seat.class, viewer),
            () ->
                seats(
                    viewer,
                    "role is not null and not archived order by id desc limit ?",
                    Listing.PAGE_SIZE))
        : List.of();
  }

  /** Those that the viewer may give a problem, the newest first. */
  public List<Course> changeableBy(Viewer viewer) {
    return taught(viewer, "not archived order by id desc limit ?", MAX_CHOICES);
  }

  /** The same, of the problem's owners. */
  public List<Course> changeableOwners(Viewer viewer, long problemId) {
    return taught(
        viewer,
        "not archived and id in (select course_id from course_problem where problem_id = ?) order by id desc",
        problemId);
  }

  /** The terms that this one comes from, as far as the viewer teaches them too. */
  public List<Course> earlierTerms(Seat seat) {
    return taught(
        seat.viewer(),
        """
        id in (
          with recursive term as (
            select earlier_id from course where id = ?
            union select c.earlier_id from course c join term on c.id = term.earlier_id)
          table term)
        order by id
        """,
        seat.course().id());
  }

  /**
   * A condition on a membership named {@code staff}: whether it looks after the learner of a row
   * that has a course and a section. An assistant without a section has all.
   */
  static String looksAfter(String learner) {
    return """
        staff.course_id = %1$s.course_id and (staff.role = 'TEACHER'
          or staff.role = 'ASSISTANT' and staff.section in ('', %1$s.section))
        """
        .formatted(learner);
  }

  private Optional<Seat> seat(Viewer viewer, String slug) {
    return seats(viewer, "slug = ?", SafeText.of(slug)).stream().findFirst();
  }

  private List<Course> taught(Viewer viewer, String condition, Object argument) {
    return seats(
            viewer,
            "(%s or role = 'TEACHER') and ".formatted(mayCreate(viewer)) + condition,
            argument)
        .stream()
        .map(Seat::course)
        .toList();
  }

  private List<Seat> seats(Viewer viewer, String condition, Object argument) {
    boolean admin = mayCreate(viewer);
    Sittings sittings = exams.sittings(viewer);
    return sql.list(
        """
        select course.*, role, section
        from course left join membership on course_id = course.id and account_id = ?
        where (%s or role is not null) and %s and %s
        """
            .formatted(admin, sittings.reachCourse("course.id"), condition),
        row ->
            admin
                ? new Seat(viewer, Course.read(row), CourseRole.TEACHER, "", sittings)
                : new Seat(
                    viewer,
                    Course.read(row),
                    CourseRole.valueOf(row.getString("role")),
                    row.getString("section"),
                    sittings),
        viewer.id(),
        argument);
  }

  private static Seat require(Seat seat, Predicate<Seat> allowed, String refusal) {
    if (!allowed.test(seat)) {
      throw Refusal.forbidden(refusal);
    }
    return seat;
  }

  private static Seat running(Seat seat) {
    if (seat.course().archived()) {
      throw Refusal.conflict("course.is-archived");
    }
    return seat;
  }
}
