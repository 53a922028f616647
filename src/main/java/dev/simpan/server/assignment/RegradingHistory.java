package dev.simpan.server.assignment;

import dev.simpan.core.text.Message;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.course.CourseHistory;
import dev.simpan.server.database.Sql;
import dev.simpan.server.publishing.RevisionPublished;
import dev.simpan.server.submission.RejudgeOrdered;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** Records what can change a course's scores from outside it: new tests, and a rejudge. */
@Singleton
class RegradingHistory {
  private final Sql sql;
  private final CourseHistory history;

  RegradingHistory(Sql sql, CourseHistory history) {
    this.sql = sql;
    this.history = history;
  }

  private record Affected(long courseId, String title, long submissions) {
    static Affected read(ResultSet row) throws SQLException {
      return new Affected(row.getLong(1), row.getString(2), row.getLong(3));
    }
  }

  void published(@Observes RevisionPublished event) {
    if (!event.testsChanged()) {
      return;
    }
    PublishedProblem problem = event.problem();
    String author =
        sql.first(
                "select username from account where id = ?::bigint",
                row -> row.getString(1),
                event.accountId())
            .orElse("Simpan");
    for (Affected affected : affected("problem_id = ?", problem.problemId())) {
      history.add(
          affected.courseId(),
          author,
          Message.of(
              "history.new-tests",
              affected.title(),
              problem.slug(),
              problem.revision(),
              affected.submissions()));
    }
  }

  void rejudged(@Observes RejudgeOrdered event) {
    for (Affected affected :
        affected("c.id = any(?::bigint[])", Sql.column(event.submissionIds(), id -> id))) {
      history.add(
          affected.courseId(),
          event.by().name(),
          Message.of("history.rejudged", affected.title(), affected.submissions()));
    }
  }

  private List<Affected> affected(String condition, Object argument) {
    return sql.list(
        """
        select a.course_id, title, count(*) from counted_submission c join assignment a on a.id = assignment_id
        where not finalised and %s group by a.id
        """
            .formatted(condition),
        Affected::read,
        argument);
  }
}
