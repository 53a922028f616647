package dev.simpan.server.exam;

import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.assignment.LearnerTimes;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.grade.MarkRow;
import dev.simpan.server.grade.Marks;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers what a proctor's page shows. */
@Singleton
class Rooms {
  /** A lecture hall fits on one page. */
  private static final int PAGE_SIZE = 150;

  private final Assignments assignments;
  private final CourseMembers members;
  private final Marks marks;
  private final Presence presence;
  private final ExamDrafts drafts;
  private final Clock clock;

  Rooms(
      Assignments assignments,
      CourseMembers members,
      Marks marks,
      Presence presence,
      ExamDrafts drafts,
      Clock clock) {
    this.assignments = assignments;
    this.members = members;
    this.marks = marks;
    this.presence = presence;
    this.drafts = drafts;
    this.clock = clock;
  }

  Room of(Seat seat, String slug, String section, int page) {
    Assignment assignment = assignments.get(seat, slug);
    requireProctored(assignment);
    Instant now = clock.instant();
    Map<Long, LearnerTimes> times = assignments.timesIn(assignment);
    Map<Long, List<Sighting>> sightings = presence.in(assignment);
    List<Candidate> all =
        members.learners(seat, section).stream()
            .flatMap(
                learner ->
                    Stream.ofNullable(times.get(learner.id()))
                        .map(
                            own ->
                                new Candidate(
                                    learner,
                                    own,
                                    sightings.getOrDefault(learner.id(), List.of()),
                                    assignment.terms().rules().networks(),
                                    now)))
            .toList();
    var range = PageRange.of(page, PAGE_SIZE, all.size());
    List<Candidate> shown = range.slice(all);
    List<MarkRow> rows =
        marks.of(assignment, shown.stream().map(Candidate::learner).toList()).toList();
    Map<Long, Instant> written = drafts.lastSaved(assignment);
    List<Room.Line> lines =
        IntStream.range(0, shown.size())
            .mapToObj(
                i ->
                    new Room.Line(
                        shown.get(i), rows.get(i), written.get(shown.get(i).learner().id())))
            .toList();
    return new Room(assignment, all, range, lines, now);
  }

  static void requireProctored(Assignment assignment) {
    if (assignment.kind().isHomework()) {
      throw Refusal.notFound("exam.not-for-homework");
    }
  }
}
