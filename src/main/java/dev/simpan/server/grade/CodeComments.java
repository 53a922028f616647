package dev.simpan.server.grade;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.access.Course;
import dev.simpan.server.access.Seat;
import dev.simpan.server.access.SubmissionAccess;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.database.Sql;
import dev.simpan.server.submission.SubmissionReport;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * Staff's comments on lines of a submission. Templates of earlier features reach it by its name.
 */
@Named
@Singleton
public class CodeComments {
  private static final int MAX_LENGTH = 2_000;
  private static final int MAX_PER_SUBMISSION = 100;
  private static final int QUOTED_BYTES = 200;

  private final Sql sql;
  private final SubmissionAccess access;
  private final Clock clock;

  CodeComments(Sql sql, SubmissionAccess access, Clock clock) {
    this.sql = sql;
    this.access = access;
    this.clock = clock;
  }

  /** {@code code} is the start of the line that it is about. */
  public record Remark(
      long id, Course course, int line, String code, String text, String author, Instant at) {}

  /** By line. */
  public List<Remark> on(Viewer viewer, SubmissionReport submission) {
    return sql.list(
        """
        select course.*, c.id as comment_id, line, text, author, created_at
        from (select * from code_comment where submission_id = ? and %s) c join course on course.id = course_id
        order by line, c.id
        """
            .formatted(access.commentsSeenBy(viewer)),
        row ->
            new Remark(
                row.getLong("comment_id"),
                Course.read(row),
                row.getInt("line"),
                quoted(submission, row.getInt("line")),
                row.getString("text"),
                row.getString("author"),
                row.getTimestamp("created_at").toInstant()),
        submission.id());
  }

  /** How many a learner has on each problem, by its id. */
  Map<Long, Long> countsByProblem(Assignment assignment, CourseMember learner) {
    return sql.map(
        """
        select problem_id, count(*) from counted_submission s join code_comment c on c.submission_id = s.id
        where assignment_id = ? and account_id = ? and c.course_id = s.course_id group by 1
        """,
        row -> row.getLong(1),
        row -> row.getLong(2),
        assignment.id(),
        learner.id());
  }

  void add(Seat by, SubmissionReport submission, String typedLine, String typedText) {
    int lines = (int) Math.max(1, submission.source().text().lines().count());
    int line = Form.number(typedLine, 1, lines, "grade.bad-line");
    String text = CourseFields.prose(typedText, MAX_LENGTH, Message.of("grade.comment"));
    if (text.isEmpty()) {
      throw Refusal.invalid("grade.no-comment");
    }
    if (sql.number("select count(*) from code_comment where submission_id = ?", submission.id())
        >= MAX_PER_SUBMISSION) {
      throw Refusal.conflict("grade.too-many-comments", MAX_PER_SUBMISSION);
    }
    sql.execute(
        "insert into code_comment (course_id, submission_id, line, text, author, created_at) values (?, ?, ?, ?, ?, ?)",
        by.course().id(),
        submission.id(),
        line,
        text,
        by.viewer().name(),
        clock.instant());
  }

  void remove(Seat by, SubmissionReport submission, long id) {
    for (Remark remark : on(by.viewer(), submission)) {
      if (remark.id() == id) {
        if (!by.mayRemoveComment(remark.course(), remark.author())) {
          throw Refusal.forbidden("grade.not-your-comment");
        }
        sql.execute("delete from code_comment where id = ?", id);
      }
    }
  }

  private static String quoted(SubmissionReport submission, int line) {
    return SafeText.of(
        submission.source().text().lines().skip(line - 1L).findFirst().orElse("").strip(),
        QUOTED_BYTES);
  }
}
