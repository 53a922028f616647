package dev.simpan.server.course;

import dev.simpan.server.access.CourseRole;
import dev.simpan.server.access.Seat;
import dev.simpan.server.classroom.Enrolment;
import dev.simpan.server.classroom.Member;
import dev.simpan.server.classroom.RosterTarget;
import dev.simpan.server.database.Sql;
import dev.simpan.server.roster.Roster;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A roster as a course takes it. It may change only the accounts that the course's rosters have
 * made, and adds all others as they are.
 */
@Singleton
class CourseRosters {
  private final Enrolment enrolment;
  private final CourseMembers members;
  private final Memberships memberships;
  private final Sql sql;

  CourseRosters(Enrolment enrolment, CourseMembers members, Memberships memberships, Sql sql) {
    this.enrolment = enrolment;
    this.members = members;
    this.memberships = memberships;
    this.sql = sql;
  }

  RosterTarget of(Seat seat) {
    return new RosterTarget() {
      @Override
      public String path() {
        return seat.course().path() + "/roster";
      }

      @Override
      public Seat seat() {
        return seat;
      }

      @Override
      public List<Enrolment.Step> plan(List<Roster.Student> students) {
        Set<Long> held = members.held(seat.course());
        Map<Long, CourseMember> present =
            members.search(seat.course(), "").stream()
                .collect(Collectors.toMap(CourseMember::id, member -> member));
        return enrolment.plan(students).stream()
            .map(step -> inCourse(step, present, held))
            .toList();
      }

      @Override
      public void enrolled(List<Enrolment.Step> steps) {
        steps.forEach(step -> add(seat, step));
      }
    };
  }

  private static Enrolment.Step inCourse(
      Enrolment.Step step, Map<Long, CourseMember> present, Set<Long> held) {
    Member account = step.account();
    if (account == null) {
      return step;
    }
    CourseMember member = present.get(account.id());
    Enrolment.Effect effect;
    if (member != null && member.role() != CourseRole.LEARNER) {
      effect = Enrolment.Effect.STAFF;
    } else if (account.admin() || held.contains(account.id())) {
      effect = step.effect();
    } else if (account.selfRegistered()) {
      effect = Enrolment.Effect.JOIN_SELF_REGISTERED;
    } else {
      // A number made of grade, class and seat is another pupil's each year.
      boolean another = member == null && !step.overwrittenName().isEmpty();
      effect = another ? Enrolment.Effect.OTHER_NAME : Enrolment.Effect.JOIN;
    }
    // What the roster overwrites is the course's own name and section for them.
    var known =
        new Member(
            account.id(),
            account.username(),
            member == null ? "" : member.name(),
            "",
            member == null ? "" : member.section(),
            account.admin(),
            account.disabled(),
            account.selfRegistered());
    return new Enrolment.Step(step.student(), known, effect);
  }

  private void add(Seat seat, Enrolment.Step step) {
    Roster.Student student = step.student();
    Member account = step.account();
    long id =
        account != null
            ? account.id()
            : sql.number(
                "update account set roster_course_id = ? where lower(username) = lower(?) returning id",
                seat.course().id(),
                student.username());
    memberships.enrol(seat, id, student.displayName(), student.section());
  }
}
