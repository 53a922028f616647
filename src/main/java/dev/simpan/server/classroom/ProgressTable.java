package dev.simpan.server.classroom;

import dev.simpan.core.judge.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of students by one page of problems.
 *
 * @param solvers for each problem, how many have solved it, on whichever page they are
 */
public record ProgressTable(
    Window students,
    Window problems,
    List<ProblemColumn> columns,
    List<Row> rows,
    List<Long> solvers) {

  /** Which part of a list a page shows. Pages and items count from 1. */
  public record Window(int page, int size, int total) {
    /** A page past either end gives the nearest one. */
    static Window at(int page, int size, int total) {
      return new Window(Math.max(1, Math.min(page, (total + size - 1) / size)), size, total);
    }

    public int first() {
      return (page - 1) * size + 1;
    }

    public int last() {
      return Math.min(total, page * size);
    }
  }

  public record ProblemColumn(long id, String slug, String title) {}

  /**
   * A student's cells, in the order of the problems that were asked for.
   *
   * @param solved of all problems
   */
  public record Row(Member student, long solved, List<Cell> cells) {}

  /**
   * A student's accepted submission to a problem, else their latest.
   *
   * @param submission 0 if there is none
   * @param verdict null until it has one
   */
  public record Cell(long submission, @Nullable Verdict verdict) {
    static final Cell UNTRIED = new Cell(0, null);

    public boolean tried() {
      return submission != 0;
    }

    boolean solved() {
      return verdict == Verdict.AC;
    }
  }
}
