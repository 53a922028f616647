package dev.simpan.server.course;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.Course;
import dev.simpan.server.access.CourseRole;
import dev.simpan.server.access.ExamAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.account.PasswordReset;
import dev.simpan.server.account.Passwords;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.util.Optional;

/** Adds, changes and removes a course's members, and records that. */
@Singleton
@Transactional
class Memberships {
  /** Pages and exports hold a course's list of learners whole. */
  static final int MAX_MEMBERS = 5_000;

  private final Sql sql;
  private final Clock clock;
  private final CourseMembers members;
  private final CourseHistory history;
  private final PasswordReset reset;
  private final ExamAccess exams;

  Memberships(
      Sql sql,
      Clock clock,
      CourseMembers members,
      CourseHistory history,
      PasswordReset reset,
      ExamAccess exams) {
    this.exams = exams;
    this.sql = sql;
    this.clock = clock;
    this.members = members;
    this.history = history;
    this.reset = reset;
  }

  CourseMember set(Seat by, String username, CourseRole role, String section) {
    long id = accountOf(username);
    Course course = lock(by.course());
    if (role != CourseRole.TEACHER) {
      requireAnotherTeacher(course, id);
    }
    return put(course, by.viewer(), id, role, AccountNames.label(section));
  }

  /** From a roster, whose empty cells erase nothing. */
  void enrol(Seat by, long accountId, String name, String section) {
    Course course = lock(by.course());
    Optional<CourseMember> before = members.find(course, accountId);

    put(
        course,
        by.viewer(),
        accountId,
        CourseRole.LEARNER,
        section.isEmpty() ? before.map(CourseMember::section).orElse("") : section);
    sql.execute(
        "update membership set name = ? where course_id = ? and account_id = ? and ? <> ''",
        name,
        course.id(),
        accountId,
        name);
  }

  /** A member stays as they are, so that no link can move them to another section. */
  void join(Viewer viewer, Course course, String section) {
    if (members.find(lock(course), viewer.id()).isEmpty()) {
      exams.requireJoinable(course);
      put(course, viewer, viewer.id(), CourseRole.LEARNER, section);
    }
  }

  void copyTeachers(Seat from, Course to) {
    for (CourseMember member : members.search(from.course(), "")) {
      if (member.role() == CourseRole.TEACHER) {
        put(to, from.viewer(), member.id(), CourseRole.TEACHER, "");
      }
    }
  }

  void remove(Seat by, String username) {
    Course course = lock(by.course());
    CourseMember member =
        members
            .find(course, accountOf(username))
            .orElseThrow(
                () -> Refusal.notFound("course.not-a-member", CourseFields.quoted(username)));
    requireAnotherTeacher(course, member.id());
    sql.execute(
        """
        update membership
        set role = null, earlier_spells = earlier_spells || tstzrange(joined_at, greatest(joined_at, ?))
        where course_id = ? and account_id = ?
        """,
        clock.instant(),
        course.id(),
        member.id());
    history.add(by, Message.of("history.removed", member.label()));
  }

  /** Gives the new password. */
  String resetPassword(Seat by, CourseMember member) {
    if (!members.held(by.course()).contains(member.id())) {
      throw Refusal.forbidden("course.not-held");
    }
    Passwords.Fresh password = Passwords.generate();
    reset.replace(member.id(), password);
    history.add(by, Message.of("history.password", member.label()));
    return password.text();
  }

  private CourseMember put(
      Course course, Viewer by, long accountId, CourseRole role, String section) {
    Optional<CourseMember> before = members.find(course, accountId);
    if (before
        .filter(member -> member.role() == role && member.section().equals(section))
        .isPresent()) {
      return before.get();
    }
    if (before.isEmpty() && count(course, "role is not null") >= MAX_MEMBERS) {
      throw Refusal.conflict("course.full", MAX_MEMBERS);
    }
    sql.execute(
        """
        insert into membership as old (course_id, account_id, role, section, name, joined_at)
        values (?, ?, ?, ?, '', ?) on conflict (course_id, account_id) do update
        set role = excluded.role, section = excluded.section,
          joined_at = case when old.role is null then excluded.joined_at else old.joined_at end
        """,
        course.id(),
        accountId,
        role.name(),
        section,
        clock.instant());
    CourseMember member = members.get(course, accountId);
    history.add(
        course.id(),
        by.name(),
        Message.of("course." + role.id())
            .within(
                before.isEmpty() ? "history.added" : "history.role",
                member.label(),
                section.isEmpty() ? "–" : section));
    return member;
  }

  private void requireAnotherTeacher(Course course, long accountId) {
    if (count(course, "role = 'TEACHER'") == 1
        && count(course, "role = 'TEACHER' and account_id = " + accountId) == 1) {
      throw Refusal.conflict("course.last-teacher");
    }
  }

  private long count(Course course, String condition) {
    return sql.number(
        "select count(*) from membership where course_id = ? and " + condition, course.id());
  }

  private long accountOf(String username) {
    return sql.first(
            "select id from account where lower(username) = lower(?)",
            row -> row.getLong(1),
            AccountNames.tidy(username))
        .orElseThrow(
            () -> Refusal.notFound("course.no-such-account", CourseFields.quoted(username)));
  }

  /** Two teachers who remove each other at once must take turns. */
  private Course lock(Course course) {
    Courses.lock(sql, course);
    return course;
  }
}
