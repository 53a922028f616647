package dev.simpan.server.classroom;

import dev.simpan.server.access.Seat;
import dev.simpan.server.roster.Roster;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a roster fills: the server, or one course. */
public interface RosterTarget {
  /** Of the page that takes the roster. The other routes lie below it. */
  String path();

  /** Null for the server. */
  @Nullable Seat seat();

  /** What importing would do with each student, in their order. */
  List<Enrolment.Step> plan(List<Roster.Student> students);

  /**
   * Follows up with those who are taken in, once their accounts exist and in the same transaction.
   */
  void enrolled(List<Enrolment.Step> steps);
}
