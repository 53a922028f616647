package dev.simpan.server.grade;

import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Extensions;
import dev.simpan.server.course.CourseMember;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import java.util.Map;

/** The templates of homework and grades. */
@CheckedTemplate(basePath = "grade")
final class GradeTemplates {
  private GradeTemplates() {}

  static native TemplateInstance staffHome(Seat seat, List<Assignment> assignments, int learners);

  static native TemplateInstance learnerHome(
      Seat seat, List<Agenda.Duty> duties, Gradebook.Line line);

  static native TemplateInstance overview(
      Seat seat,
      Assignment assignment,
      List<CourseMember> learners,
      List<String> sections,
      List<Extensions.Granted> extensions);

  static native TemplateInstance homework(Seat seat, Agenda.Duty duty, Map<Long, Long> comments);

  static native TemplateInstance scores(Seat seat, ScorePages.Standings table, long stillOpenTo);

  static native TemplateInstance table(ScorePages.Standings table);

  static native TemplateInstance review(Seat seat, Review review, String section);

  static native TemplateInstance book(
      Seat seat, Gradebook book, LearnerPage shown, List<Gradebook.Line> lines);

  static native TemplateInstance lesson(
      Seat seat, Assignment assignment, Lesson lesson, String section, List<String> sections);

  // Only other templates include these. Declaring them has them checked too.

  static native TemplateInstance agenda();

  static native TemplateInstance deadlines();

  static native TemplateInstance scoreChanges();

  static native TemplateInstance submissionComments();
}
