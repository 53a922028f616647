package dev.simpan.server.bulletin;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.course.CourseHistory;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes questions, answers and announcements in, and wakes the pages of those whom they concern.
 */
@Singleton
@Transactional
class ClarificationStore {
  private static final int MAX_LENGTH = 4_000;
  private static final int MAX_WAITING = 5;

  private final Sql sql;
  private final Notifications notifications;
  private final Clock clock;

  ClarificationStore(Sql sql, Notifications notifications, Clock clock) {
    this.sql = sql;
    this.notifications = notifications;
    this.clock = clock;
  }

  /** What is signalled when this seat has something new to read. */
  static List<String> topics(Seat seat) {
    return List.of(
        CourseHistory.topic(seat.course().id()),
        seat.isStaff() ? staffTopic(seat) : learnerTopic(seat, seat.viewer().id()));
  }

  /** The problem is a slug, or empty. Gives the id. */
  long ask(Seat learner, Assignment assignment, String problem, String typed) {
    requireRunning(learner);
    if (!assignment.disclosure().showsScores()) {
      throw Refusal.conflict("bulletin.not-open");
    }
    String question = text(typed, Message.of("bulletin.question"));
    String waiting =
        "select count(*) from clarification where assignment_id = ? and asker_id = ? and answered_at is null";
    if (sql.number(waiting, assignment.id(), learner.viewer().id()) >= MAX_WAITING) {
      throw Refusal.conflict("bulletin.too-many", MAX_WAITING);
    }
    notifications.send(staffTopic(learner));
    notifications.send(learnerTopic(learner, learner.viewer().id()));
    return insert(assignment, problem, learner.viewer().id(), question);
  }

  long announce(
      Seat staff, Assignment assignment, String problem, String typed, Audience audience) {
    if (audience == Audience.ASKER) {
      throw Refusal.invalid("bulletin.no-asker");
    }
    long id = insert(assignment, problem, null, "");
    write(
        staff,
        id,
        text(typed, Message.of("bulletin.announcement")),
        audience,
        /* wasShared= */ false);
    return id;
  }

  /**
   * It replaces an earlier answer, and is unread again. An assistant has their own section's
   * questions, and their own announcements.
   */
  void answer(Seat staff, Clarification asked, String typed, Audience audience) {
    boolean theirs =
        asked.isAnnouncement()
            ? asked.answerer().equals(staff.viewer().name())
            : !asked.asker().isEmpty();
    if (!theirs && !staff.teaches()) {
      throw Refusal.forbidden("bulletin.other-section");
    }
    write(
        staff,
        asked.id(),
        text(typed, Message.of("bulletin.answer")),
        audience,
        asked.audience() != Audience.ASKER);
  }

  /** What is not there is passed over. */
  void markRead(Viewer viewer, Stream<Long> ids) {
    sql.execute(
        """
        insert into clarification_read select id, ? from clarification
        where id = any(?::bigint[]) and answered_at is not null on conflict do nothing
        """,
        viewer.id(),
        Sql.ids(ids));
  }

  private long insert(
      Assignment assignment, String problem, @Nullable Long askerId, String question) {
    return sql.number(
        "insert into clarification (assignment_id, problem_id, asker_id, question, created_at) values (?, ?::bigint, ?::bigint, ?, ?) returning id",
        assignment.id(),
        problem.isEmpty() ? null : assignment.problem(problem).id(),
        askerId,
        question,
        clock.instant());
  }

  private void write(Seat staff, long id, String answer, Audience audience, boolean wasShared) {
    requireRunning(staff);
    long askerId =
        sql.number(
            "update clarification set answer = ?, answerer = ?, answered_at = ?, audience = ? where id = ? returning asker_id",
            answer,
            staff.viewer().name(),
            clock.instant(),
            audience.name(),
            id);
    sql.execute("delete from clarification_read where clarification_id = ?", id);
    if (wasShared || audience != Audience.ASKER) {
      notifications.send(CourseHistory.topic(staff.course().id()));
    } else {
      notifications.send(staffTopic(staff));
      notifications.send(learnerTopic(staff, askerId));
    }
  }

  private static String text(String typed, Message label) {
    String text = CourseFields.prose(typed, MAX_LENGTH, label);
    if (text.isEmpty()) {
      throw Refusal.invalid(label.within("bulletin.empty"));
    }
    return text;
  }

  private static void requireRunning(Seat seat) {
    if (seat.course().archived()) {
      throw Refusal.conflict("course.is-archived");
    }
  }

  private static String staffTopic(Seat in) {
    return CourseHistory.topic(in.course().id()) + ":staff";
  }

  private static String learnerTopic(Seat in, long accountId) {
    return CourseHistory.topic(in.course().id()) + ":" + accountId;
  }
}
