package dev.simpan.server.similarity;

import static java.util.Objects.requireNonNull;

import dev.simpan.server.access.Course;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.assignment.Assignments;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.database.Sql;
import dev.simpan.server.grade.Marks;
import dev.simpan.server.grade.ProblemMark;
import dev.simpan.server.queue.TaskQueue;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** Orders a search for copied work when what counts has changed, and reads what it found. */
@Singleton
class Comparisons {

  private static final String PAIRS =
      """
      select first_id, second_id, similarity, %s as passages, problem.slug, second_id = any(earlier) as from_earlier,
        one.account_id as first_author, other.account_id as second_author
      from similar_pair join comparison on comparison.id = comparison_id
        join submission one on one.id = first_id join submission other on other.id = second_id
        join problem on problem.id = one.problem_id
      where comparison_id = ? and one.account_id = any(?::bigint[])
        and (other.account_id = any(?::bigint[]) or second_id = any(earlier)) and %s
      order by similarity desc, first_id, second_id
      """;

  private final Assignments assignments;
  private final CourseMembers members;
  private final Marks marks;
  private final CourseAccess access;
  private final TaskQueue queue;
  private final Sql sql;

  Comparisons(
      Assignments assignments,
      CourseMembers members,
      Marks marks,
      CourseAccess access,
      TaskQueue queue,
      Sql sql) {
    this.assignments = assignments;
    this.members = members;
    this.marks = marks;
    this.access = access;
    this.queue = queue;
    this.sql = sql;
  }

  /** One viewer's question. The terms are the earlier ones that it takes in. */
  record Inquiry(long id, Seat seat, Assignment assignment, List<Course> terms) {}

  enum Progress {
    RUNNING,
    DONE,
    FAILED
  }

  static String topic(long id) {
    return "comparison:" + id;
  }

  /** The whole class is compared, whoever asks, since that says what is common. */
  @Transactional
  Inquiry order(Seat seat, String slug, boolean withEarlier) {
    Assignment assignment = assignments.get(seat, slug);
    List<Course> terms = withEarlier ? access.earlierTerms(seat) : List.of();
    String counted = Sql.ids(counted(assignment, assignment));
    String earlier =
        Sql.ids(
            terms.stream()
                .flatMap(
                    term -> assignments.of(access.asTeacher(seat.viewer(), term.slug())).stream())
                .flatMap(old -> counted(old, assignment)));
    String revisions =
        Sql.ids(
            sql
                .list(
                    "select published_id from problem join assignment_problem on problem_id = id where assignment_id = ? order by id",
                    row -> row.getLong(1),
                    assignment.id())
                .stream());
    sql.first(
            """
            insert into comparison as old (assignment_id, earlier_terms, submissions, earlier, key)
            values (?, ?::bigint[], ?::bigint[], ?::bigint[], ?) on conflict (assignment_id, earlier_terms) do update
            set submissions = excluded.submissions, earlier = excluded.earlier, key = excluded.key,
              ordered_at = now(), finished = false, failed = false
            where old.key <> excluded.key or old.failed and old.ordered_at < now() - interval '5 minutes'
            returning id
            """,
            row -> row.getLong(1),
            assignment.id(),
            ids(terms),
            counted,
            earlier,
            DigestUtils.sha256Hex(counted + earlier + revisions))
        .ifPresent(id -> queue.add(ComparisonTask.TYPE, id));
    return find(seat, slug, withEarlier);
  }

  /** The latest that was ordered. */
  Inquiry find(Seat seat, String slug, boolean withEarlier) {
    Assignment assignment = assignments.get(seat, slug);
    List<Course> terms = withEarlier ? access.earlierTerms(seat) : List.of();
    long id =
        sql.first(
                "select id from comparison where assignment_id = ? and earlier_terms = ?::bigint[]",
                row -> row.getLong(1),
                assignment.id(),
                ids(terms))
            .orElseThrow(() -> Refusal.notFound("similarity.gone"));
    return new Inquiry(id, seat, assignment, terms);
  }

  Progress progress(Inquiry inquiry) {
    return sql.first(
            "select case when failed then 'FAILED' when finished then 'DONE' else 'RUNNING' end from comparison where id = ?",
            row -> Progress.valueOf(row.getString(1)),
            inquiry.id())
        .orElse(Progress.FAILED);
  }

  /** Those of two learners whom the viewer may see, the most alike first. They have no passages. */
  List<SimilarPair> pairs(Inquiry inquiry) {
    return read(inquiry, "'{}'::integer[]", "true");
  }

  SimilarPair pair(Inquiry inquiry, long first, long second) {
    return read(inquiry, "passages", "(first_id, second_id) = (%d, %d)".formatted(first, second))
        .stream()
        .findFirst()
        .orElseThrow(() -> Refusal.notFound("similarity.gone"));
  }

  private List<SimilarPair> read(Inquiry inquiry, String passages, String condition) {
    Map<Long, SimilarPair.Author> present = authors(inquiry.seat());
    var former = new HashMap<Long, SimilarPair.Author>();
    inquiry
        .terms()
        .forEach(
            term -> former.putAll(authors(access.asTeacher(inquiry.seat().viewer(), term.slug()))));
    String seen = Sql.ids(present.keySet().stream());
    Map<String, AssignedProblem> problems =
        inquiry.assignment().problems().stream()
            .collect(Collectors.toMap(AssignedProblem::slug, problem -> problem));
    return sql
        .list(
            PAIRS.formatted(passages, condition),
            row -> {
              AssignedProblem problem = problems.get(row.getString("slug"));
              SimilarPair.Author second =
                  (row.getBoolean("from_earlier") ? former : present)
                      .get(row.getLong("second_author"));
              return problem == null || second == null
                  ? Optional.<SimilarPair>empty()
                  : Optional.of(
                      new SimilarPair(
                          problem,
                          new SimilarPair.Side(
                              row.getLong("first_id"),
                              requireNonNull(present.get(row.getLong("first_author"))),
                              false),
                          new SimilarPair.Side(
                              row.getLong("second_id"), second, row.getBoolean("from_earlier")),
                          row.getDouble("similarity"),
                          List.of((Integer[]) row.getArray("passages").getArray())));
            },
            inquiry.id(),
            seen,
            seen)
        .stream()
        .flatMap(Optional::stream)
        .toList();
  }

  private Map<Long, SimilarPair.Author> authors(Seat seat) {
    return members.learners(seat, "").stream()
        .collect(
            Collectors.toMap(
                CourseMember::id, learner -> new SimilarPair.Author(learner, seat.course())));
  }

  /** The submissions that give an assignment's scores, on the problems of the wanted one. */
  private Stream<Long> counted(Assignment assignment, Assignment wanted) {
    Set<Long> problems =
        wanted.problems().stream().map(AssignedProblem::id).collect(Collectors.toSet());
    return assignment.problems().stream().noneMatch(problem -> problems.contains(problem.id()))
        ? Stream.empty()
        : marks
            .of(assignment, members.allLearners(assignment.course()))
            .flatMap(row -> row.marks().stream())
            .filter(mark -> mark.submission() != 0 && problems.contains(mark.problem().id()))
            .map(ProblemMark::submission)
            .sorted();
  }

  private static String ids(List<Course> terms) {
    return Sql.ids(terms.stream().map(Course::id));
  }
}
