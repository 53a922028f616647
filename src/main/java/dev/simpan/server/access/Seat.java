package dev.simpan.server.access;

import dev.simpan.server.web.Viewer;
import java.time.Instant;

/** A viewer's place in a course, which only {@link CourseAccess} gives out. An admin teaches. */
public record Seat(
    Viewer viewer, Course course, CourseRole role, String section, Sittings sittings) {
  /** How much they may know of an assignment that opens to them then. */
  public Disclosure disclosure(long assignmentId, Instant opensAt) {
    return isStaff() ? Disclosure.OPEN : sittings.disclosure(assignmentId, opensAt);
  }

  public boolean teaches() {
    return role == CourseRole.TEACHER;
  }

  public boolean isStaff() {
    return role != CourseRole.LEARNER;
  }

  /** Whether members, assignments and deadlines are theirs to change. */
  public boolean mayChange() {
    return teaches() && !course.archived();
  }

  public boolean mayComment() {
    return isStaff() && !course.archived();
  }

  /** Filed grades are the teachers' alone. */
  public boolean mayOverride(boolean finalised) {
    return finalised ? mayChange() : mayComment();
  }

  public boolean mayRemoveComment(Course writtenIn, String author) {
    return writtenIn.id() == course.id()
        && (mayChange() || (mayComment() && author.equals(viewer.name())));
  }

  /** A condition on the table {@code membership}: the learners whose work the viewer may see. */
  public String learnersSeen() {
    return "membership.course_id = %d and membership.role = 'LEARNER' and ".formatted(course.id())
        + (isStaff()
            ? "(%s or exists (select from membership staff where staff.account_id = %d and %s))"
                .formatted(teaches(), viewer.id(), CourseAccess.looksAfter("membership"))
            : "membership.account_id = " + viewer.id());
  }
}
