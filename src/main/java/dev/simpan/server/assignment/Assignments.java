package dev.simpan.server.assignment;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.access.Course;
import dev.simpan.server.access.Disclosure;
import dev.simpan.server.access.Seat;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestMemo;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads assignments, each without what is not disclosed to the viewer. */
@Singleton
public class Assignments {
  private final Sql sql;

  Assignments(Sql sql) {
    this.sql = sql;
  }

  /** By deadline, and without their descriptions. */
  public List<Assignment> of(Seat seat) {
    return read(seat, /* described= */ false, "true");
  }

  public Assignment get(Seat seat, String slug) {
    return find(seat, slug)
        .orElseThrow(
            () ->
                seat.sittings()
                    .explain(Refusal.notFound("assignment.not-found", CourseFields.quoted(slug))));
  }

  /** All of it but its description, for a scoreboard, which names no problem. */
  public Assignment whole(Course course, long id) {
    return read(course, /* described= */ false, "a.id = ?", id).stream()
        .findFirst()
        .orElseThrow(() -> Refusal.notFound("web.not-found"));
  }

  Optional<Assignment> find(Seat seat, String slug) {
    return read(seat, /* described= */ true, "a.slug = ?", SafeText.of(slug)).stream().findFirst();
  }

  /** Those that have the problem. */
  public List<Assignment> with(Seat seat, long problemId) {
    return read(
            seat,
            /* described= */ false,
            "a.id in (select assignment_id from assignment_problem where problem_id = ?)",
            problemId)
        .stream()
        .filter(assignment -> !assignment.problems().isEmpty())
        .toList();
  }

  /** The learners to whom an assignment has not opened yet, by its id. */
  public Map<Long, Set<Long>> notOpenTo(List<Assignment> some, Instant now) {
    return sql.map(
        """
        select assignment_id, array_agg(account_id) from learner_time
        where assignment_id = any(?::bigint[]) and opens_at > ? group by 1
        """,
        row -> row.getLong(1),
        row -> Set.of((Long[]) row.getArray(2).getArray()),
        Sql.ids(some.stream().map(Assignment::id)),
        now);
  }

  /** How many learners' submissions could still count. */
  public long stillOpenTo(Assignment assignment, Instant now) {
    return sql.number(
        "select count(*) from learner_time where assignment_id = ? and closes_at >= ?",
        assignment.id(),
        now);
  }

  /** By the id of each learner's account. */
  public Map<Long, LearnerTimes> timesIn(Assignment assignment) {
    return sql.map(
        "select * from learner_time where assignment_id = ?",
        row -> row.getLong("account_id"),
        LearnerTimes::read,
        assignment.id());
  }

  /** The viewer's, by the assignment's id. Staff have none. */
  public Map<Long, LearnerTimes> ownTimes(Seat seat) {
    return seat.isStaff()
        ? Map.of()
        : RequestMemo.once(
            List.of(LearnerTimes.class, seat.course(), seat.viewer()),
            () -> timesOf(seat.course(), seat.viewer().id()));
  }

  /** By the assignment's id. Empty for one who is no learner of the course. */
  Map<Long, LearnerTimes> timesOf(Course course, long accountId) {
    return sql.map(
        "select * from learner_time where course_id = ? and account_id = ?",
        row -> row.getLong("assignment_id"),
        LearnerTimes::read,
        course.id(),
        accountId);
  }

  private List<Assignment> read(
      Seat seat, boolean described, String condition, Object... arguments) {
    Map<Long, LearnerTimes> own = ownTimes(seat);
    return read(seat.course(), described, condition, arguments).stream()
        .filter(assignment -> seat.sittings().reaches(assignment.id()))
        .map(
            assignment -> {
              Instant opensAt =
                  Optional.ofNullable(own.get(assignment.id()))
                      .map(LearnerTimes::opensAt)
                      .orElse(Instant.MAX);
              return assignment.shown(seat.disclosure(assignment.id(), opensAt));
            })
        .toList();
  }

  private List<Assignment> read(
      Course course, boolean described, String condition, Object... arguments) {
    String where = " where a.course_id = %d and %s ".formatted(course.id(), condition);
    Map<Long, List<AssignedProblem>> problems = problems(where, arguments);
    Map<Long, SortedMap<String, OwnTimes>> sections = sections(where, arguments);
    return sql.list(
        """
        select id, slug, title, %s as description, opens_at, due_at, late_until, late_penalty, counts, languages,
          weight, finalised, kind, lockdown, networks, gives_explanations, gives_answers, freeze_at, public_scoreboard,
          released
        from assignment a %s order by due_at, id
        """
            .formatted(described ? "description" : "''", where),
        row -> {
          long id = row.getLong("id");
          List<AssignedProblem> assigned = problems.getOrDefault(id, List.of());
          return new Assignment(
              id,
              course,
              row.getString("slug"),
              terms(row, sections.getOrDefault(id, new TreeMap<>()), assigned),
              assigned,
              row.getBoolean("finalised"),
              Disclosure.OPEN);
        },
        arguments);
  }

  private static AssignmentTerms terms(
      ResultSet row, SortedMap<String, OwnTimes> sections, List<AssignedProblem> problems)
      throws SQLException {
    return new AssignmentTerms(
        row.getString("title"),
        row.getString("description"),
        row.getTimestamp("opens_at").toInstant(),
        row.getTimestamp("due_at").toInstant(),
        OwnTimes.instant(row, "late_until"),
        row.getDouble("late_penalty"),
        sections,
        CountingRule.valueOf(row.getString("counts")),
        List.of((String[]) row.getArray("languages").getArray()),
        row.getDouble("weight"),
        problems.stream()
            .map(problem -> new AssignmentTerms.ProblemPoints(problem.slug(), problem.points()))
            .toList(),
        ExamRules.read(row));
  }

  private Map<Long, List<AssignedProblem>> problems(String where, Object... arguments) {
    var problems = new HashMap<Long, List<AssignedProblem>>();
    sql.list(
        """
        select assignment_id, problem.id, problem.slug, title_en, title_ko, points, scoring_key <> '' as scored
        from assignment a join assignment_problem p on assignment_id = a.id
          join problem on problem.id = p.problem_id join revision on revision.id = published_id
        %s order by place
        """
            .formatted(where),
        row ->
            problems
                .computeIfAbsent(row.getLong("assignment_id"), id -> new ArrayList<>())
                .add(
                    new AssignedProblem(
                        row.getLong("id"),
                        row.getString("slug"),
                        Title.read(row),
                        row.getDouble("points"),
                        row.getBoolean("scored"))),
        arguments);
    return problems;
  }

  private Map<Long, SortedMap<String, OwnTimes>> sections(String where, Object... arguments) {
    var sections = new HashMap<Long, SortedMap<String, OwnTimes>>();
    sql.list(
        "select t.* from assignment a join section_time t on assignment_id = a.id" + where,
        row ->
            sections
                .computeIfAbsent(row.getLong("assignment_id"), id -> new TreeMap<>())
                .put(row.getString("section"), OwnTimes.read(row)),
        arguments);
    return sections;
  }
}
