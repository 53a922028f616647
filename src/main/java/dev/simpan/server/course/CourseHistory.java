package dev.simpan.server.course;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.Course;
import dev.simpan.server.access.Seat;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Sql;
import dev.simpan.server.stored.StoredMessage;
import dev.simpan.server.web.Listing;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Who changed what in a course, and when. Nothing is ever taken out of it. */
@Singleton
public class CourseHistory {
  private final Sql sql;
  private final Clock clock;
  private final Notifications notifications;

  CourseHistory(Sql sql, Clock clock, Notifications notifications) {
    this.notifications = notifications;
    this.sql = sql;
    this.clock = clock;
  }

  public record Entry(long id, Instant at, String author, Message message) {}

  /** What is signalled with each entry, for open pages that show times. */
  public static String topic(long courseId) {
    return "course:" + courseId;
  }

  /** Call it in the transaction that makes the change. */
  public void add(Seat by, Message message) {
    add(by.course().id(), by.viewer().name(), message);
  }

  public void add(long courseId, String author, Message message) {
    sql.execute(
        "insert into course_event (course_id, created_at, author, message) values (?, ?, ?, ?)",
        courseId,
        clock.instant(),
        author,
        StoredMessage.FORMAT.write(message));
    notifications.send(topic(courseId));
  }

  /** The newest first. */
  Listing<Entry> of(Course course, @Nullable String cursor) {
    return Listing.of(
        sql.list(
            "select * from course_event where course_id = ? and id < ? order by id desc limit ?",
            row ->
                new Entry(
                    row.getLong("id"),
                    row.getTimestamp("created_at").toInstant(),
                    row.getString("author"),
                    StoredMessage.FORMAT.read(row.getString("message"))),
            course.id(),
            Listing.below(cursor),
            Listing.FETCH_SIZE),
        Entry::id);
  }
}
