package dev.simpan.server.classroom;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.classroom.ProgressTable.Cell;
import dev.simpan.server.classroom.ProgressTable.ProblemColumn;
import dev.simpan.server.classroom.ProgressTable.Row;
import dev.simpan.server.classroom.ProgressTable.Window;
import dev.simpan.server.database.Sql;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Fills the progress table, with one index look-up for each cell that was tried. */
@Singleton
class ProgressTables {
  /** Hops through the index {@code submission_progress}, from each problem's best to the next's. */
  static final String CELLS =
      """
      with recursive cell (account_id, problem_id, id, verdict) as (
        select unnest(?::bigint[]), 9223372036854775807, null::bigint, null::text
        union all
        select best.* from cell cross join lateral (
          select account_id, problem_id, id, strict_verdict from submission
          where account_id = cell.account_id and problem_id < cell.problem_id
          order by problem_id desc, coalesce(strict_verdict = 'AC', false) desc, id desc limit 1
        ) best
      )
      select * from cell where id is not null
      """;

  private static final String SOLVERS =
      """
      select (
        select count(*) from account where %s and 'AC' = (
          select strict_verdict from submission where account_id = account.id and problem_id = shown.id
          order by coalesce(strict_verdict = 'AC', false) desc, id desc limit 1))
      from unnest(?::bigint[]) with ordinality as shown(id, place) order by place
      """
          .formatted(Members.STUDENT_OF);

  private static final int STUDENTS_PER_PAGE = 100;
  private static final int PROBLEMS_PER_PAGE = 30;
  private static final int STUDENTS_PER_QUERY = 500;

  /** With the number of problems, this decides for how many students one query fetches cells. */
  private static final int CELLS_PER_QUERY = 5_000;

  private final Sql sql;
  private final Members members;

  ProgressTables(Sql sql, Members members) {
    this.sql = sql;
    this.members = members;
  }

  @FunctionalInterface
  interface RowWriter {
    void write(Row row) throws IOException;
  }

  private record Tried(long student, long problem, Cell cell) {}

  /** Of one section or, for the empty string, of all. Hidden problems count too. */
  ProgressTable page(UiLanguage uiLanguage, String section, int studentPage, int problemPage)
      throws IOException {
    var down = Window.at(studentPage, STUDENTS_PER_PAGE, members.countStudents(section));
    var across = Window.at(problemPage, PROBLEMS_PER_PAGE, countProblems());
    List<ProblemColumn> problems = problems(uiLanguage, across.first() - 1, across.size());
    var rows = new ArrayList<Row>();
    write(members.students(section, down.first() - 1, down.size()), problems, rows::add);
    List<Long> solvers =
        sql.list(
            SOLVERS,
            row -> row.getLong(1),
            AccountNames.tidy(section),
            Sql.column(problems, ProblemColumn::id));
    return new ProgressTable(down, across, problems, rows, solvers);
  }

  List<ProblemColumn> allProblems(UiLanguage uiLanguage) {
    return problems(uiLanguage, 0, Integer.MAX_VALUE);
  }

  /** Holds only a few rows at a time, and no connection while the writer works. */
  void writeAll(String section, List<ProblemColumn> problems, RowWriter writer) throws IOException {
    List<Member> students = members.students(section, 0, STUDENTS_PER_QUERY);
    while (!students.isEmpty()) {
      write(students, problems, writer);
      Member last = students.get(students.size() - 1);
      students = members.studentsAfter(section, last, STUDENTS_PER_QUERY);
    }
  }

  private void write(List<Member> students, List<ProblemColumn> problems, RowWriter writer)
      throws IOException {
    int step = 1 + CELLS_PER_QUERY / (1 + countProblems());
    for (int from = 0; from < students.size(); from += step) {
      List<Member> some = students.subList(from, Math.min(students.size(), from + step));
      Map<Long, Map<Long, Cell>> cells =
          sql.list(CELLS, ProgressTables::tried, (Object) Sql.column(some, Member::id)).stream()
              .collect(groupingBy(Tried::student, toMap(Tried::problem, Tried::cell)));
      for (Member student : some) {
        Map<Long, Cell> own = cells.getOrDefault(student.id(), Map.of());
        writer.write(
            new Row(
                student,
                own.values().stream().filter(Cell::solved).count(),
                problems.stream()
                    .map(shown -> own.getOrDefault(shown.id(), Cell.UNTRIED))
                    .toList()));
      }
    }
  }

  private int countProblems() {
    return (int) sql.number("select count(published_id) from problem");
  }

  private List<ProblemColumn> problems(UiLanguage uiLanguage, int offset, int limit) {
    return sql.list(
        """
        select problem.id, slug, title_en, title_ko
        from problem join revision on revision.id = published_id order by slug offset ? limit ?
        """,
        row ->
            new ProblemColumn(
                row.getLong("id"), row.getString("slug"), Title.read(row).text(uiLanguage)),
        offset,
        limit);
  }

  private static Tried tried(ResultSet row) throws SQLException {
    String verdict = row.getString("verdict");
    return new Tried(
        row.getLong("account_id"),
        row.getLong("problem_id"),
        new Cell(row.getLong("id"), verdict == null ? null : Verdict.valueOf(verdict)));
  }
}
