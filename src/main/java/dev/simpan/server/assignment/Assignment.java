package dev.simpan.server.assignment;

import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.AssignmentKind;
import dev.simpan.server.access.Course;
import dev.simpan.server.access.Disclosure;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.course.Points;
import dev.simpan.server.web.Refusal;
import io.quarkus.qute.RawString;
import java.util.List;

/**
 * Ordered problems with points and times, in one course.
 *
 * @param finalised whether its scores are stored, and no longer worked out
 * @param disclosure how much of it the viewer may know, and so how much of it is here
 */
public record Assignment(
    long id,
    Course course,
    String slug,
    AssignmentTerms terms,
    List<AssignedProblem> problems,
    boolean finalised,
    Disclosure disclosure) {
  private static final int LETTERS = 26;

  public String path() {
    return course.path() + "/assignments/" + slug;
  }

  public String title() {
    return terms.title();
  }

  public AssignmentKind kind() {
    return terms.rules().kind();
  }

  /** The description's Markdown, as HTML that is safe to show. */
  public RawString description() {
    return new RawString(Statements.preview(terms.description(), "", file -> false).html());
  }

  public double points() {
    return Points.rounded(problems.stream().mapToDouble(AssignedProblem::points).sum());
  }

  public AssignedProblem problem(String problemSlug) {
    return problems.stream()
        .filter(problem -> problem.slug().equals(problemSlug))
        .findFirst()
        .orElseThrow(
            () -> Refusal.notFound("assignment.lacks-problem", CourseFields.quoted(problemSlug)));
  }

  /** A problem's number, or in a contest its letter. */
  public String label(AssignedProblem problem) {
    int place = problems.indexOf(problem);
    return kind().isContest()
        ? "A".repeat(place / LETTERS) + (char) ('A' + place % LETTERS)
        : Integer.toString(place + 1);
  }

  /** Without what is not disclosed. A closed exam may be one that the viewer has yet to make up. */
  Assignment shown(Disclosure allowed) {
    if (allowed.showsProblems()) {
      return this;
    }

    List<AssignedProblem> known =
        problems.stream()
            .filter(unused -> allowed.showsScores())
            .map(
                it ->
                    new AssignedProblem(it.id(), it.slug(), numbered(it), it.points(), it.scored()))
            .toList();
    return new Assignment(
        id,
        course,
        slug,
        terms.with("", allowed.showsScores() ? terms.problems() : List.of(), terms.rules()),
        known,
        finalised,
        allowed);
  }

  private Title numbered(AssignedProblem problem) {
    Message name = Message.of("exam.problem-number", label(problem));
    return new Title(UiLanguage.ENGLISH.say(name), UiLanguage.KOREAN.say(name));
  }
}
