package dev.simpan.server.classroom;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.Tongue;
import dev.simpan.server.catalog.Catalog;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Students by problems. */
public record ProgressTable(List<Catalog.Item> problems, List<Row> rows) {
  /** A row has a cell for each problem, in their order. */
  public record Row(Member student, List<Cell> cells) {
    public long solved() {
      return cells.stream().filter(Cell::solved).count();
    }
  }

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

    private String text(Tongue tongue) {
      if (verdict != null) {
        return verdict.name();
      }
      return tried() ? tongue.say("progress.waiting") : "";
    }
  }

  /** For each problem, how many students have solved it. */
  public List<Long> solvers() {
    return IntStream.range(0, problems.size())
        .mapToObj(column -> rows.stream().filter(row -> row.cells().get(column).solved()).count())
        .toList();
  }

  byte[] asCsv(Tongue tongue) {
    var csv = new ExcelCsv();
    csv.add(
        Stream.concat(
                Stream.of(
                        "account.username",
                        "account.display-name",
                        "member.section",
                        "progress.solved")
                    .map(tongue::say),
                problems.stream().map(problem -> problem.title() + " (" + problem.slug() + ")"))
            .toList());
    for (Row row : rows) {
      Member student = row.student();
      csv.add(
          Stream.concat(
                  Stream.of(
                      student.username(),
                      student.displayName(),
                      student.section(),
                      Long.toString(row.solved())),
                  row.cells().stream().map(cell -> cell.text(tongue)))
              .toList());
    }
    return csv.bytes();
  }
}
