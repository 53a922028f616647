package dev.simpan.server.grade;

import dev.simpan.server.access.Course;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.Points;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The assignments of a course that have opened, and how they add up to a grade.
 *
 * @param assignments by deadline
 */
public record Gradebook(Course course, List<Assignment> assignments) {
  /** A learner's total on one assignment. */
  public record Total(
      Assignment assignment, double score, boolean begun, boolean late, boolean pending) {
    static Total of(Assignment assignment, MarkRow row) {
      return new Total(assignment, row.total(), row.begun(), row.late(), row.pending());
    }
  }

  public record Line(CourseMember learner, List<Total> totals) {
    /** Out of 100: each assignment's share of its points, by its weight. */
    public double grade() {
      List<Total> graded =
          totals.stream().filter(total -> total.assignment().points() > 0).toList();
      double weights =
          graded.stream().mapToDouble(total -> total.assignment().terms().weight()).sum();
      double earned =
          graded.stream()
              .mapToDouble(
                  total ->
                      total.assignment().terms().weight()
                          * total.score()
                          / total.assignment().points())
              .sum();
      return weights == 0 ? 0 : Points.rounded(100 * earned / weights);
    }

    /** The titles of the assignments in which a score is pending. */
    public String pending() {
      return totals.stream()
          .filter(Total::pending)
          .map(total -> total.assignment().title())
          .collect(Collectors.joining(", "));
    }
  }

  static Gradebook of(Course course, List<Assignment> all, Instant now) {
    return new Gradebook(
        course,
        all.stream()
            .filter(
                assignment ->
                    assignment.finalised() || !assignment.terms().firstOpening().isAfter(now))
            .toList());
  }

  /** The rows of each assignment are the learners', in their order. */
  List<Line> lines(List<CourseMember> learners, Function<Assignment, Stream<MarkRow>> rows) {
    List<List<Total>> columns =
        assignments.stream()
            .map(
                assignment -> rows.apply(assignment).map(row -> Total.of(assignment, row)).toList())
            .toList();
    return IntStream.range(0, learners.size())
        .mapToObj(
            place ->
                new Line(
                    learners.get(place),
                    columns.stream().map(column -> column.get(place)).toList()))
        .toList();
  }
}
