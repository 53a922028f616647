package dev.simpan.server.course;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.Course;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.CourseRole;
import dev.simpan.server.access.Seat;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Makes courses, and changes their settings. */
@Singleton
@Transactional
public class Courses {
  private final Sql sql;
  private final CourseAccess access;
  private final CourseHistory history;
  private final Memberships memberships;
  private final Event<CourseArchived> archivings;

  Courses(
      Sql sql,
      CourseAccess access,
      CourseHistory history,
      Memberships memberships,
      Event<CourseArchived> archivings) {
    this.sql = sql;
    this.access = access;
    this.history = history;
    this.memberships = memberships;
    this.archivings = archivings;
  }

  /** Keeps other changes to its members and assignments out until the transaction ends. */
  public static void lock(Sql sql, Course course) {
    sql.execute("select from course where id = ? for no key update", course.id());
  }

  /** The teacher is a username, or empty for none yet. */
  Course create(Viewer admin, String slug, String title, ZoneId zone, String teacher) {
    Seat seat = access.asTeacher(admin, insert(slug, title, zone, null).slug());
    history.add(seat, Message.of("history.created"));
    if (!teacher.isBlank()) {
      memberships.set(seat, teacher, CourseRole.TEACHER, "");
    }
    return seat.course();
  }

  /** A next term, with this one's teachers and problems and nothing else yet. */
  public Seat follow(Seat earlier, String slug, String title) {
    Course from = earlier.course();
    Course next = insert(slug, title, from.zone(), from.id());
    sql.execute(
        "insert into course_problem select ?, problem_id from course_problem where course_id = ?",
        next.id(),
        from.id());
    history.add(next.id(), earlier.viewer().name(), Message.of("history.copied", from.title()));
    memberships.copyTeachers(earlier, next);
    return access.asTeacher(earlier.viewer(), next.slug());
  }

  /** Another zone moves no deadline: it is only shown otherwise. */
  void describe(Seat seat, String typedTitle, ZoneId zone) {
    Course course = seat.course();
    String title = CourseFields.title(typedTitle);
    if (!title.equals(course.title()) || !zone.equals(course.zone())) {
      sql.execute(
          "update course set title = ?, time_zone = ? where id = ?",
          title,
          zone.getId(),
          course.id());
      history.add(seat, Message.of("history.described", title, zone));
    }
  }

  void archive(Seat seat, boolean archived) {
    String change = "update course set archived = ? where id = ? and archived <> ?";
    if (sql.execute(change, archived, seat.course().id(), archived) > 0) {
      if (archived) {
        archivings.fire(new CourseArchived(seat));
      }
      history.add(seat, archived ? Message.of("history.archived") : Message.of("history.restored"));
    }
  }

  private Course insert(String slug, String title, ZoneId zone, @Nullable Long earlierId) {
    return sql.first(
            """
            insert into course (slug, title, time_zone, earlier_id) values (?, ?, ?, ?::bigint)
            on conflict do nothing returning *
            """,
            Course::read,
            CourseFields.slug(slug),
            CourseFields.title(title),
            zone.getId(),
            earlierId)
        .orElseThrow(() -> Refusal.conflict("course.slug-taken", slug));
  }
}
