package dev.simpan.server.classroom;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.Tongue;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Fills the progress table, with one index look-up for each cell. */
@Singleton
class ProgressTables {
  /** Its order is that of the index {@code submission_progress}. */
  static final String CELLS =
      """
      select student.id as student, problem.slug, best.id, best.verdict
      from unnest(?::bigint[]) as student(id)
        cross join problem
        cross join lateral (
          select id, verdict from submission
          where account_id = student.id and problem_id = problem.id
          order by coalesce(verdict = 'AC', false) desc, id desc limit 1
        ) best
      """;

  private final Sql sql;
  private final Members members;
  private final Catalog catalog;

  ProgressTables(Sql sql, Members members, Catalog catalog) {
    this.sql = sql;
    this.members = members;
    this.catalog = catalog;
  }

  private record Place(long student, String slug) {}

  /** Of one section or, for the empty string, of all. Hidden problems count too. */
  ProgressTable of(Viewer admin, Tongue tongue, String section) {
    List<Catalog.Item> problems = catalog.all(admin, tongue);
    List<Member> students = members.students(section);
    Map<Place, ProgressTable.Cell> cells = cells(students);
    var rows = new ArrayList<ProgressTable.Row>();
    for (Member student : students) {
      rows.add(
          new ProgressTable.Row(
              student,
              problems.stream()
                  .map(problem -> new Place(student.id(), problem.slug()))
                  .map(place -> cells.getOrDefault(place, ProgressTable.Cell.UNTRIED))
                  .toList()));
    }
    return new ProgressTable(problems, rows);
  }

  private Map<Place, ProgressTable.Cell> cells(List<Member> students) {
    return sql.list(CELLS, ProgressTables::cell, (Object) Sql.column(students, Member::id)).stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private static Map.Entry<Place, ProgressTable.Cell> cell(ResultSet row) throws SQLException {
    String verdict = row.getString("verdict");
    return Map.entry(
        new Place(row.getLong("student"), row.getString("slug")),
        new ProgressTable.Cell(
            row.getLong("id"), verdict == null ? null : Verdict.valueOf(verdict)));
  }
}
