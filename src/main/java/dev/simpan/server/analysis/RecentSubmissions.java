package dev.simpan.server.analysis;

import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.database.Sql;
import jakarta.inject.Singleton;

/** Bounds the reports on mistakes, so that they do not slow down as the years go by. */
@Singleton
class RecentSubmissions {
  /** Ten tries by each of 300 learners. */
  private static final int AT_LEAST = 3_000;

  /** The bound moves in steps, since a new one can bring other programs to run on every test. */
  private static final int STEP = 1_000;

  private final Sql sql;

  RecentSubmissions(Sql sql) {
    this.sql = sql;
  }

  /** The lowest id that counts, or 0 where all of the problem's submissions do. */
  long since(PublishedProblem problem) {
    return sql.first(
            """
            select id from (
              select problem_id, id from submission where problem_id <= ?
              order by problem_id desc, id desc offset ? limit 1
            ) bound where problem_id = ?
            """,
            row -> row.getLong(1) / STEP * STEP,
            problem.problemId(),
            AT_LEAST,
            problem.problemId())
        .orElse(0L);
  }
}
