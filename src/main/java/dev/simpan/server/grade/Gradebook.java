package dev.simpan.server.grade;

import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.Points;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The assignments of a course that have opened, and how they add up to a grade.
 *
 * @param assignments by deadline
 * @param notOpenTo the learners who still wait for an assignment, by its id
 */
public record Gradebook(List<Assignment> assignments, Map<Long, Set<Long>> notOpenTo) {
  /** A learner's total on one assignment. It is no part of their grade until that opens to them. */
  public record Total(
      Assignment assignment,
      boolean opened,
      double score,
      boolean begun,
      boolean late,
      boolean pending) {}

  public record Line(CourseMember learner, List<Total> totals) {
    /** Out of 100: each assignment's share of its points, by its weight. */
    public double grade() {
      List<Total> graded =
          totals.stream()
              .filter(total -> total.opened() && total.assignment().points() > 0)
              .toList();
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

  static Gradebook of(Seat seat, Assignments assignments, Instant now) {
    return of(seat, assignments.of(seat), assignments, now);
  }

  /** For a caller that has read all of them. In an archived course nothing opens any more. */
  static Gradebook of(Seat seat, List<Assignment> all, Assignments assignments, Instant now) {
    List<Assignment> opened =
        all.stream()
            .filter(
                assignment ->
                    assignment.finalised()
                        || !(seat.course().archived()
                            || assignment.terms().firstOpening().isAfter(now)))
            .toList();
    return new Gradebook(opened, assignments.notOpenTo(opened, now));
  }

  private Total total(Assignment assignment, MarkRow row) {
    boolean opened =
        assignment.finalised()
            || !notOpenTo.getOrDefault(assignment.id(), Set.of()).contains(row.learner().id());
    return new Total(assignment, opened, row.total(), row.begun(), row.late(), row.pending());
  }

  /** The rows of each assignment are the learners', in their order. */
  List<Line> lines(List<CourseMember> learners, Function<Assignment, Stream<MarkRow>> rows) {
    List<List<Total>> columns =
        assignments.stream()
            .map(assignment -> rows.apply(assignment).map(row -> total(assignment, row)).toList())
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
