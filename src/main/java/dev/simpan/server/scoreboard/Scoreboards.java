package dev.simpan.server.scoreboard;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.judge.Verdict;
import dev.simpan.server.access.Course;
import dev.simpan.server.access.ExamAccess;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.assignment.ExamRules;
import dev.simpan.server.assignment.LearnerTimes;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.database.Sql;
import dev.simpan.server.grade.Marks;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Works scoreboards out on reading. A result is kept for as long as one cheap query shows that
 * nothing has happened, so hundreds of readers cost little more than one, and none is behind.
 */
@Singleton
class Scoreboards {
  /**
   * Ids can be committed out of order, so it sums the latest ones up, and does not take the last.
   */
  private static final String STAMP =
      """
      select concat_ws(' ',
        (select sum(id) from (select id from submission order by id desc limit 200) latest),
        (select sum(id) from (select id from ruling order by id desc limit 200) latest),
        (select count(*) from course_event where course_id = a.course_id),
        (select count(*) from revealed_row where assignment_id = a.id),
        freeze_at <= now, first_opening <= now, last_end < now)
      from assignment a join assignment_span on assignment_id = id, (select ?::timestamptz as now) given where id = ?
      """;

  private static final int MAX_CELLS_KEPT = 600_000;

  /** For what the stamp does not show, such as a new name. */
  private static final Duration KEPT = Duration.ofSeconds(30);

  private final Cache<Long, Worked> worked =
      Caffeine.newBuilder()
          .expireAfterAccess(KEPT)
          .maximumWeight(MAX_CELLS_KEPT)
          .<Long, Worked>weigher((id, it) -> it.cells())
          .build();
  private final Assignments assignments;
  private final CourseMembers members;
  private final ExamAccess exams;
  private final Sql sql;
  private final Clock clock;

  Scoreboards(
      Assignments assignments, CourseMembers members, ExamAccess exams, Sql sql, Clock clock) {
    this.assignments = assignments;
    this.members = members;
    this.exams = exams;
    this.sql = sql;
    this.clock = clock;
  }

  private record Worked(String stamp, Instant at, Map<Scoreboard.Version, Scoreboard> boards) {
    Scoreboard board(Scoreboard.Version version) {
      return requireNonNull(boards.get(version));
    }

    int cells() {
      ContestRanking ranking = board(Scoreboard.Version.STAFF).ranking();
      return 1 + ranking.rows().size() * (ranking.problems().size() + 1);
    }
  }

  Scoreboard of(Course course, long assignmentId, Scoreboard.Version version) {
    Worked current =
        worked
            .asMap()
            .compute(
                assignmentId,
                (id, before) -> {
                  Instant now = clock.instant();
                  String stamp = sql.first(STAMP, row -> row.getString(1), now, id).orElse("");
                  return before != null
                          && before.stamp().equals(stamp)
                          && now.isBefore(before.at().plus(KEPT))
                      ? before
                      : new Worked(stamp, now, workOut(assignments.whole(course, id), now));
                });
    return current.board(version);
  }

  private Map<Scoreboard.Version, Scoreboard> workOut(Assignment assignment, Instant now) {
    ExamAccess.Span span = exams.span(assignment.id());
    List<CourseMember> learners = contestants(assignment, span);
    // Time that is added after a reveal has begun covers those rows again.
    List<Long> revealed =
        sql.list(
            "select account_id from revealed_row where assignment_id = ? and ? order by id desc",
            row -> row.getLong(1),
            assignment.id(),
            span.over());
    List<ContestTry> tries = tries(assignment, Set.copyOf(revealed));
    boolean frozen =
        assignment.terms().rules().isFrozenAt(now) || tries.stream().anyMatch(ContestTry::covered);
    var blank =
        new Scoreboard(
            assignment,
            span,
            ContestRanking.of(learners, List.of(), List.of()),
            /* frozen= */ false,
            0);
    var shown =
        new Scoreboard(
            assignment,
            span,
            ContestRanking.of(learners, assignment.problems(), tries),
            frozen,
            revealed.stream().findFirst().orElse(0L));
    ContestRanking whole =
        frozen
            ? ContestRanking.of(
                learners, assignment.problems(), tries.stream().map(ContestTry::uncovered).toList())
            : shown.ranking();
    return Map.of(
        Scoreboard.Version.BLANK,
        blank,
        Scoreboard.Version.PUBLIC,
        span.begun() ? shown : blank,
        Scoreboard.Version.STAFF,
        new Scoreboard(assignment, span, whole, /* frozen= */ false, 0));
  }

  /** One who has joined a finished contest to practise is not on its board. */
  private List<CourseMember> contestants(Assignment assignment, ExamAccess.Span span) {
    Set<Long> latecomers =
        Set.copyOf(
            sql.list(
                "select account_id from membership join assignment a using (course_id) where a.id = ? and earlier_spells = '{}' and joined_at > greatest(?, created_at)",
                row -> row.getLong(1),
                assignment.id(),
                span.lastEnd()));
    return members.allLearners(assignment.course()).stream()
        .filter(learner -> !latecomers.contains(learner.id()))
        .toList();
  }

  /** Late work is practice, as far as the board is concerned. */
  private List<ContestTry> tries(Assignment assignment, Set<Long> revealed) {
    ExamRules rules = assignment.terms().rules();
    Map<Long, LearnerTimes> times = assignments.timesIn(assignment);
    return sql.list(
        "select account_id, problem_id, created_at, verdict, %s from counted_submission where assignment_id = ? and late_days = 0 order by id"
            .formatted(Marks.share(assignment)),
        row -> {
          long accountId = row.getLong(1);
          Instant at = row.getObject(3, OffsetDateTime.class).toInstant();
          String verdict = row.getString(4);
          LearnerTimes own = times.get(accountId);
          return new ContestTry(
              accountId,
              row.getLong(2),
              Duration.between(own == null ? assignment.terms().opensAt() : own.opensAt(), at),
              verdict == null ? null : Verdict.valueOf(verdict),
              row.getDouble(5),
              rules.isFrozenAt(at) && !revealed.contains(accountId));
        },
        assignment.id());
  }
}
