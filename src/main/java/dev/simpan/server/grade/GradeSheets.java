package dev.simpan.server.grade;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.Points;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The gradebook as tables, each with its headings first. A cell is a String or a Double. */
final class GradeSheets {
  private GradeSheets() {}

  static Stream<List<Object>> summary(
      Gradebook book, List<Gradebook.Line> lines, UiLanguage uiLanguage) {
    List<Object> headings = personHeadings(uiLanguage);
    for (Assignment assignment : book.assignments()) {
      headings.add(
          uiLanguage.say(
              "grade.column",
              assignment.title(),
              Points.text(assignment.points()),
              Points.text(assignment.terms().weight())));
    }
    headings.addAll(List.of(uiLanguage.say("grade.weighted"), uiLanguage.say("grade.pending")));
    return Stream.concat(
        Stream.of(headings),
        lines.stream()
            .map(
                line -> {
                  List<Object> cells = person(line.learner());
                  line.totals().forEach(total -> cells.add(total.opened() ? total.score() : ""));
                  cells.addAll(List.of(line.grade(), line.pending()));
                  return cells;
                }));
  }

  static Stream<List<Object>> detail(
      Assignment assignment, List<MarkRow> rows, UiLanguage uiLanguage) {
    List<Object> headings = personHeadings(uiLanguage);
    for (AssignedProblem problem : assignment.problems()) {
      headings.add(problem.title().text(uiLanguage) + " (" + Points.text(problem.points()) + ")");
    }
    Stream.of("grade.total", "grade.late", "grade.overridden", "grade.pending")
        .map(uiLanguage::say)
        .forEach(headings::add);
    return Stream.concat(
        Stream.of(headings),
        rows.stream()
            .map(
                row -> {
                  List<Object> cells = person(row.learner());
                  row.marks().forEach(mark -> cells.add(mark.score()));
                  cells.addAll(
                      List.of(
                          row.total(),
                          slugs(row, ProblemMark::late),
                          slugs(row, mark -> mark.overruling() != null),
                          slugs(row, ProblemMark::pending)));
                  return cells;
                }));
  }

  private static String slugs(MarkRow row, Predicate<ProblemMark> which) {
    return row.marks().stream()
        .filter(which)
        .map(mark -> mark.problem().slug())
        .collect(Collectors.joining(", "));
  }

  private static List<Object> personHeadings(UiLanguage uiLanguage) {
    return Stream.of("account.username", "account.display-name", "member.section")
        .map(uiLanguage::say)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static List<Object> person(CourseMember learner) {
    return new ArrayList<>(List.of(learner.username(), learner.name(), learner.section()));
  }
}
