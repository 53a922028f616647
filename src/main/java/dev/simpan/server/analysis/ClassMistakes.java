package dev.simpan.server.analysis;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.text.Message;
import dev.simpan.server.access.SubmissionAccess;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.database.Sql;
import dev.simpan.server.explanation.SearchPolicy;
import dev.simpan.server.stored.StoredExplanation;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the searches have found out about a problem's submissions, for staff. */
@Singleton
public class ClassMistakes {
  private static final int MAX_LISTED = 50;
  private static final int MAX_SHARED = 12;
  private static final int MAX_LEARNERS_NAMED = 20;
  private static final String FORMAT = "format";

  /** The explanations that go with the verdicts in a {@link Scope}, whose condition follows. */
  private static final String CURRENT =
      """
      with current as (
        select e.*, s.account_id,
          case when e.mistake like 'format-%' then 'format' else e.mistake end as rule
        from submission s join explanation e on e.submission_id = s.id and e.verdict = s.strict_verdict
          join account on account.id = s.account_id
        where s.problem_id = ? and s.id >= ? and e.submission_id >= ? and e.basis = ? and
      """;

  private final SearchPolicy policy;
  private final RecentSubmissions recent;
  private final Sql sql;

  ClassMistakes(SearchPolicy policy, RecentSubmissions recent, Sql sql) {
    this.recent = recent;
    this.policy = policy;
    this.sql = sql;
  }

  /**
   * All findings on one problem.
   *
   * @param since the lowest id that counts, or 0 where all do
   * @param common the most common first
   * @param unnamed how many submissions have a counterexample but no named mistake
   * @param shared the counterexamples that caught the most learners
   * @param wronglyAccepted the latest of them
   */
  public record Summary(
      long since,
      List<Common> common,
      long unnamed,
      List<Shared> shared,
      Accepted accepted,
      List<WronglyAccepted> wronglyAccepted) {
    /** The length of a mistake's bar, where the most common one has 100. */
    public long percent(Common mistake) {
      return 100 * mistake.learners() / common.get(0).learners();
    }
  }

  /** A mistake, and the latest submission that makes it. */
  public record Common(NamedMistake mistake, long learners, long submissions, long example) {}

  /**
   * One counterexample, and who fails on it.
   *
   * @param latest each learner's latest such submission, for the first few learners
   */
  public record Shared(String input, long learners, List<Attempt> latest) {
    public long unlisted() {
      return learners - latest.size();
    }
  }

  public record Attempt(long id, String author) {}

  /**
   * How far the search of accepted submissions has come.
   *
   * @param thin those that ran on too few inputs to count as searched
   */
  public record Accepted(long total, long searched, long wrong, long thin) {}

  public record WronglyAccepted(
      long id, String author, Verdict verdict, @Nullable NamedMistake mistake, boolean inputKept) {}

  private record Scope(long problemId, long since, String basis, String condition) {
    String current() {
      return CURRENT + condition + ")\n";
    }

    Object[] arguments() {
      return new Object[] {problemId, since, since, basis};
    }
  }

  /** Empty where there are no searches. */
  Optional<Summary> of(PublishedProblem problem) {
    return policy
        .basis(problem)
        .map(
            basis ->
                new Scope(
                    problem.problemId(),
                    recent.since(problem),
                    basis,
                    SubmissionAccess.countsAsLearner()))
        .map(
            scope ->
                new Summary(
                    scope.since(),
                    common(scope),
                    unnamed(scope),
                    shared(scope),
                    accepted(scope),
                    wronglyAccepted(scope)));
  }

  /**
   * Only the mistakes and the counterexamples, of some failed submissions. That an accepted program
   * is wrong is left to the problem's managers.
   *
   * @param submissions a query that gives their ids
   */
  public Optional<Summary> among(PublishedProblem problem, String submissions) {
    return policy
        .basis(problem)
        .map(
            basis ->
                new Scope(
                    problem.problemId(),
                    0,
                    basis,
                    "e.verdict <> 'AC' and s.id in (" + submissions + ")"))
        .map(
            scope ->
                new Summary(
                    0,
                    common(scope),
                    unnamed(scope),
                    shared(scope),
                    new Accepted(0, 0, 0, 0),
                    List.of()));
  }

  private List<Common> common(Scope scope) {
    return sql.list(
        scope.current()
            + """
            select counted.*, example.submission_id, %s from (
              select rule, count(distinct account_id) as learners, count(*) as submissions,
                max(id) as example_id
              from current where rule is not null group by rule
            ) counted join explanation example on example.id = example_id
            order by learners desc, submissions desc, rule limit %d
            """
                .formatted(StoredExplanation.SUMMARY_COLUMNS, MAX_LISTED),
        row ->
            new Common(
                // The hint for a format fault quotes one program's output.
                row.getString("rule").equals(FORMAT)
                    ? new NamedMistake(FORMAT, Message.of("mistakes.format"))
                    : requireNonNull(StoredExplanation.mistakeIn(row)),
                row.getLong("learners"),
                row.getLong("submissions"),
                row.getLong("submission_id")),
        scope.arguments());
  }

  private List<Shared> shared(Scope scope) {
    return sql.list(
        scope.current()
            + """
            select input, count(*) as learners,
              (array_agg(id order by id desc))[:%1$d] as ids,
              (array_agg(username order by id desc))[:%1$d] as authors
            from (
              select input, username, max(submission_id) as id
              from current join account on account.id = account_id
              where input is not null and verdict <> 'AC' group by input, username
            ) caught group by input order by learners desc, max(id) desc limit %2$d
            """
                .formatted(MAX_LEARNERS_NAMED, MAX_SHARED),
        row -> {
          var ids = (Long[]) row.getArray("ids").getArray();
          var authors = (String[]) row.getArray("authors").getArray();
          return new Shared(
              row.getString("input"),
              row.getLong("learners"),
              IntStream.range(0, ids.length)
                  .mapToObj(i -> new Attempt(ids[i], authors[i]))
                  .toList());
        },
        scope.arguments());
  }

  private long unnamed(Scope scope) {
    return sql.number(
        scope.current() + "select count(*) from current where status = 'FOUND' and rule is null",
        scope.arguments());
  }

  private Accepted accepted(Scope scope) {
    return sql.first(
            scope.current()
                + """
                select count(*),
                  count(*) filter (where status in ('FOUND', 'NONE', 'TOO_LARGE') and not thin),
                  count(*) filter (where status in ('FOUND', 'TOO_LARGE')),
                  count(*) filter (where thin)
                from current, lateral (
                  select case when status = 'NONE' then (details::json ->> 'inputsTried')::int < %d
                    else false end as thin
                ) effort
                where verdict = 'AC'
                """
                    .formatted(SearchPolicy.ENOUGH_INPUTS),
            row -> new Accepted(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)),
            scope.arguments())
        .orElseThrow();
  }

  private List<WronglyAccepted> wronglyAccepted(Scope scope) {
    return sql.list(
        scope.current()
            + """
            select submission_id, username, status, %s from (
              select * from current where verdict = 'AC' and status in ('FOUND', 'TOO_LARGE')
                and details is not null
              order by submission_id desc limit %d
            ) latest join account on account.id = account_id order by submission_id desc
            """
                .formatted(StoredExplanation.SUMMARY_COLUMNS, MAX_LISTED),
        row ->
            new WronglyAccepted(
                row.getLong("submission_id"),
                row.getString("username"),
                StoredExplanation.verdictIn(row),
                StoredExplanation.mistakeIn(row),
                row.getString("status").equals("FOUND")),
        scope.arguments());
  }
}
