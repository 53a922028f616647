package dev.simpan.server.scoreboard;

import static java.util.Objects.requireNonNull;

import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.course.CourseMember;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Contestants in their order: under ICPC rules, or by points if a problem has scores.
 *
 * @param ranks of the rows. Those that tie share one, and the next is skipped
 */
public record ContestRanking(
    List<AssignedProblem> problems, List<BoardRow> rows, List<Integer> ranks) {
  private static final Comparator<BoardRow> ICPC =
      Comparator.comparingInt(BoardRow::solved)
          .reversed()
          .thenComparingLong(BoardRow::penalty)
          .thenComparingLong(BoardRow::lastMinute);
  private static final Comparator<BoardRow> POINTS =
      Comparator.comparingDouble(BoardRow::score).reversed();

  /** The tries may come in any order, but those of one moment in the order of their arrival. */
  static ContestRanking of(
      List<CourseMember> learners, List<AssignedProblem> problems, List<ContestTry> tries) {
    Map<Long, BoardCell[]> cells = new HashMap<>();
    learners.forEach(
        learner ->
            cells.put(
                learner.id(),
                Collections.nCopies(problems.size(), BoardCell.UNTRIED).toArray(BoardCell[]::new)));
    Map<Long, List<ContestTry>> byProblem =
        tries.stream()
            .sorted(Comparator.comparing(ContestTry::elapsed))
            .collect(Collectors.groupingBy(ContestTry::problemId));
    for (int column = 0; column < problems.size(); column++) {
      AssignedProblem problem = problems.get(column);
      fill(cells, column, problem.points(), byProblem.getOrDefault(problem.id(), List.of()));
    }
    Comparator<BoardRow> rule = byPoints(problems) ? POINTS : ICPC;
    List<BoardRow> rows =
        learners.stream()
            .map(learner -> BoardRow.of(learner, List.of(requireNonNull(cells.get(learner.id())))))
            .sorted(
                rule.thenComparingLong(BoardRow::lastMinute)
                    .thenComparing(row -> row.learner().username()))
            .toList();
    var ranks = new ArrayList<Integer>();
    for (int place = 0; place < rows.size(); place++) {
      boolean tied = place > 0 && rule.compare(rows.get(place - 1), rows.get(place)) == 0;
      ranks.add(tied ? ranks.get(place - 1) : place + 1);
    }
    return new ContestRanking(problems, rows, List.copyOf(ranks));
  }

  public boolean byPoints() {
    return byPoints(problems);
  }

  /** For each problem, how many have solved it. */
  public List<Long> solvers() {
    return IntStream.range(0, problems.size())
        .mapToObj(column -> rows.stream().filter(row -> row.cells().get(column).solved()).count())
        .toList();
  }

  /** The lowest row of which a freeze hides something. */
  Optional<BoardRow> nextToReveal() {
    return rows.stream().filter(BoardRow::covered).reduce((higher, lower) -> lower);
  }

  private static boolean byPoints(List<AssignedProblem> problems) {
    return problems.stream().anyMatch(AssignedProblem::scored);
  }

  private static void fill(
      Map<Long, BoardCell[]> cells, int column, double points, List<ContestTry> tries) {
    Duration earliest = null;
    for (ContestTry next : tries) {
      BoardCell[] own = cells.get(next.accountId());
      if (own != null && !own[column].solved()) {
        if (earliest == null && (next.pending() || next.solves())) {
          earliest = next.elapsed();
        }
        own[column] = own[column].after(next, points, next.elapsed().equals(earliest));
      }
    }
  }
}
