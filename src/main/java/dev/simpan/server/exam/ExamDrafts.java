package dev.simpan.server.exam;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.access.ExamAccess;
import dev.simpan.server.access.Sitting;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What candidates are writing, so that one whose computer dies can go on at another. The editor's
 * template reaches it by its name.
 */
@Named
@Singleton
public class ExamDrafts {
  /** A larger input stays in the browser, so that it cannot cost the code. */
  private static final int MAX_INPUT_LENGTH = 64 * 1024;

  private static final int MAX_WRITER_BYTES = 40;

  private final ExamAccess exams;
  private final Sql sql;
  private final Clock clock;

  ExamDrafts(ExamAccess exams, Sql sql, Clock clock) {
    this.exams = exams;
    this.sql = sql;
    this.clock = clock;
  }

  /**
   * A browser knows its own draft again by the name that it gives itself, and its own clock's time.
   */
  public record Text(String language, String code, String input, String writer, long editedAt) {}

  public record Kept(Text text, Instant savedAt) {}

  /**
   * What an editor starts with.
   *
   * @param sitting sets the browser's draft apart from those from before the exam. Empty outside
   *     one
   */
  public record Desk(String sitting, @Nullable Kept kept) {}

  /** After an exam its draft is still given, so that what was not submitted is not lost. */
  public Desk deskOf(Viewer viewer, PublishedProblem problem) {
    if (!viewer.inACourse()) {
      return new Desk("", null);
    }
    Optional<Sitting> sitting = sitting(viewer, problem);
    return new Desk(
        sitting.map(own -> own.assignmentId() + "-" + own.opensAt().getEpochSecond()).orElse(""),
        sql.first(
                "select * from exam_draft where account_id = ? and problem_id = ? and saved_at >= ? order by saved_at desc limit 1",
                row ->
                    new Kept(
                        new Text(
                            row.getString("language"),
                            row.getString("code"),
                            row.getString("input"),
                            row.getString("writer"),
                            row.getLong("edited_at")),
                        row.getTimestamp("saved_at").toInstant()),
                viewer.id(),
                problem.problemId(),
                sitting.map(Sitting::opensAt).orElse(Instant.EPOCH))
            .orElse(null));
  }

  /** It replaces another browser's draft only if it has seen that one, which was saved then. */
  void save(Viewer viewer, PublishedProblem problem, Text text, @Nullable Instant seen) {
    Sitting sitting =
        sitting(viewer, problem).orElseThrow(() -> Refusal.notFound("exam.not-sitting"));
    if (text.code().getBytes(UTF_8).length > Source.MAX_BYTES) {
      throw Refusal.tooLarge("submission.too-large");
    }
    int saved =
        sql.execute(
            """
        insert into exam_draft as old values (?, ?, ?, ?, ?, ?, ?, ?, ?)
        on conflict (account_id, problem_id, assignment_id) do update
        set (language, code, input, writer, edited_at, saved_at) =
          (excluded.language, excluded.code, excluded.input, excluded.writer, excluded.edited_at, excluded.saved_at)
        where old.writer = excluded.writer or old.saved_at = ?::timestamptz or old.saved_at < ?
        """,
            sitting.assignmentId(),
            viewer.id(),
            problem.problemId(),
            Languages.byId(text.language()).orElse(Languages.java()).id(),
            SafeText.of(text.code()),
            text.input().length() > MAX_INPUT_LENGTH ? "" : SafeText.of(text.input()),
            SafeText.of(text.writer(), MAX_WRITER_BYTES),
            text.editedAt(),
            clock.instant(),
            seen,
            sitting.opensAt());
    if (saved == 0) {
      throw Refusal.conflict("exam.draft-overtaken");
    }
  }

  /** When each candidate last wrote, by their account's id. */
  Map<Long, Instant> lastSaved(Assignment assignment) {
    return sql.map(
        "select account_id, max(saved_at) from exam_draft where assignment_id = ? group by 1",
        row -> row.getLong(1),
        row -> row.getTimestamp(2).toInstant(),
        assignment.id());
  }

  /** Of several that have the problem, one under lockdown decides. */
  private Optional<Sitting> sitting(Viewer viewer, PublishedProblem problem) {
    return exams.sittings(viewer).all().stream()
        .filter(sitting -> sitting.running() && (sitting.lockdown() || sitting.kind().isExam()))
        .filter(sitting -> sitting.problems().contains(problem.problemId()))
        .max(Comparator.comparing(Sitting::lockdown));
  }
}
