package dev.simpan.server.assignment;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.ProblemAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.catalog.Title;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.course.CourseHistory;
import dev.simpan.server.course.Courses;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes, replaces and deletes assignments, and records that. */
@Singleton
@Transactional
public class AssignmentStore {
  private static final int MAX_ASSIGNMENTS = 100;
  private static final int MAX_CHOICES = 1_000;
  private static final int MAX_NAMED = 10;

  private final Sql sql;
  private final Assignments assignments;
  private final ProblemAccess problems;
  private final CourseHistory history;

  AssignmentStore(Sql sql, Assignments assignments, ProblemAccess problems, CourseHistory history) {
    this.sql = sql;
    this.assignments = assignments;
    this.problems = problems;
    this.history = history;
  }

  /** A problem that a form offers. */
  public record Choice(String slug, Title title) {}

  /** The course's own first, the newest on top. */
  List<Choice> choices(Seat seat) {
    return sql.list(
        """
        select slug, title_en, title_ko from problem join revision on revision.id = published_id where %s
        order by problem.id in (select problem_id from course_problem where course_id = ?) desc, problem.id desc
        limit ?
        """
            .formatted(problems.assignableBy(seat)),
        row -> new Choice(row.getString("slug"), Title.read(row)),
        seat.course().id(),
        MAX_CHOICES);
  }

  /** Refuses a slug that is in use, and makes one up for the empty string. Gives the slug. */
  String create(Seat seat, String wanted, AssignmentTerms terms) {
    Courses.lock(sql, seat.course());
    Set<String> taken =
        assignments.of(seat).stream().map(Assignment::slug).collect(Collectors.toSet());
    if (taken.contains(wanted)) {
      throw Refusal.conflict("assignment.slug-taken", wanted);
    }
    String slug =
        !wanted.isEmpty()
            ? wanted
            : IntStream.iterate(taken.size() + 1, number -> number + 1)
                .mapToObj(
                    number ->
                        (terms.rules().kind().isHomework() ? "hw" : terms.rules().kind().id())
                            + number)
                .filter(made -> !taken.contains(made))
                .findFirst()
                .orElseThrow();
    put(seat, slug, terms);
    return slug;
  }

  /** True if it is new. Extensions and overrides outlast a replacement. */
  boolean put(Seat seat, String slug, AssignmentTerms unchecked) {
    AssignmentTerms terms = unchecked.checked();
    Courses.lock(sql, seat.course());
    Optional<Assignment> before = assignments.find(seat, CourseFields.slug(slug));
    if (before.isEmpty()
        && sql.number("select count(*) from assignment where course_id = ?", seat.course().id())
            >= MAX_ASSIGNMENTS) {
      throw Refusal.conflict("assignment.too-many", MAX_ASSIGNMENTS);
    }
    if (before
        .filter(old -> old.finalised() && !old.terms().problems().equals(terms.problems()))
        .isPresent()) {
      throw Refusal.conflict("assignment.is-final");
    }
    terms.problems().forEach(problem -> requireAssignable(seat, problem.slug()));
    write(seat, slug, terms, before.map(Assignment::terms));
    before.ifPresent(old -> requireExceptionsFit(old.id()));
    return before.isEmpty();
  }

  /** For terms that are known to be sound and allowed. */
  void write(Seat seat, String slug, AssignmentTerms terms, Optional<AssignmentTerms> before) {
    long id =
        sql.number(
            """
            insert into assignment (course_id, slug, title, description, opens_at, due_at, late_until,
              late_penalty, counts, languages, weight)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?::text[], ?) on conflict (course_id, slug) do update
            set (title, description, opens_at, due_at, late_until, late_penalty, counts, languages, weight) = (
              excluded.title, excluded.description, excluded.opens_at, excluded.due_at, excluded.late_until,
              excluded.late_penalty, excluded.counts, excluded.languages, excluded.weight)
            returning id
            """,
            seat.course().id(),
            slug,
            terms.title(),
            terms.description(),
            terms.opensAt(),
            terms.dueAt(),
            terms.lateUntil(),
            terms.latePenaltyPercent(),
            terms.counts().name(),
            Sql.column(terms.languages(), language -> language),
            terms.weight());
    writeRules(id, terms.rules());
    sql.execute("delete from assignment_problem where assignment_id = ?", id);
    sql.execute(
        """
        insert into assignment_problem select ?, problem.id, place, points
        from unnest(?::text[], ?::float8[]) with ordinality as wanted(slug, points, place) join problem using (slug)
        """,
        id,
        Sql.column(terms.problems(), AssignmentTerms.ProblemPoints::slug),
        Sql.column(terms.problems(), AssignmentTerms.ProblemPoints::points));
    sql.execute("delete from section_time where assignment_id = ?", id);
    terms
        .sections()
        .forEach(
            (section, times) ->
                sql.execute(
                    "insert into section_time values (?, ?, ?, ?)",
                    id,
                    section,
                    times.opensAt(),
                    times.dueAt()));
    TermChanges.between(seat.course(), before, terms)
        .ifPresent(change -> history.add(seat, change));
  }

  /** Opens an exam again once it is over, and lifts a freeze; or takes that back. */
  public void release(Seat seat, String slug, boolean released) {
    Courses.lock(sql, seat.course());
    AssignmentTerms terms = assignments.get(seat, slug).terms();
    ExamRules rules = terms.rules().with(terms.rules().freezeAt(), released).checked();
    write(seat, slug, terms.with(terms.description(), terms.problems(), rules), Optional.of(terms));
  }

  /** Its submissions stay. */
  void delete(Seat seat, String slug) {
    Courses.lock(sql, seat.course());
    Assignment assignment = assignments.get(seat, slug);
    if (assignment.finalised()) {
      throw Refusal.conflict("assignment.is-final");
    }
    sql.execute("delete from assignment where id = ?", assignment.id());
    history.add(seat, Message.of("history.assignment-deleted", assignment.title()));
  }

  /** Another freeze, or one that is put back, hides the rows that were revealed. */
  private void writeRules(long id, ExamRules rules) {
    sql.execute(
        """
        delete from revealed_row using assignment a
        where a.id = assignment_id and a.id = ? and (freeze_at, released) is distinct from (?::timestamptz, ?)
        """,
        id,
        rules.freezeAt(),
        rules.released());
    sql.execute(
        """
        update assignment set kind = ?, lockdown = ?, networks = ?::text[], gives_explanations = ?, gives_answers = ?,
          freeze_at = ?, public_scoreboard = ?, released = ?
        where id = ?
        """,
        rules.kind().name(),
        rules.lockdown(),
        Sql.column(rules.networks().entries(), entry -> entry),
        rules.explanations(),
        rules.answers(),
        rules.freezeAt(),
        rules.publicScoreboard(),
        rules.released(),
        id);
  }

  /** Extensions and overrides were given under the old terms. */
  private void requireExceptionsFit(long id) {
    refuseFor("learner_time", "due_at <= opens_at", id, "assignment.extension-too-early");
    refuseFor(
        "score_override join assignment_problem using (assignment_id, problem_id) join learner_time using (assignment_id, account_id)",
        "score > points",
        id,
        "assignment.override-too-high");
  }

  private void refuseFor(String tables, String condition, long id, String refusal) {
    List<String> learners =
        sql.list(
            "select distinct username from %s join account on account.id = account_id where assignment_id = ? and %s order by 1 limit ?"
                .formatted(tables, condition),
            row -> row.getString(1),
            id,
            MAX_NAMED);
    if (!learners.isEmpty()) {
      throw Refusal.conflict(refusal, String.join(", ", learners));
    }
  }

  private void requireAssignable(Seat seat, String slug) {
    boolean published =
        sql.first(
                "select published_id is not null from problem where slug = ? and %s and (published_id is not null or %s)"
                    .formatted(problems.assignableBy(seat), problems.managedBy(seat.viewer())),
                row -> row.getBoolean(1),
                slug)
            .orElseThrow(
                () -> Refusal.invalid("assignment.unknown-problem", CourseFields.quoted(slug)));
    if (!published) {
      throw Refusal.invalid("assignment.unpublished-problem", slug);
    }
  }
}
