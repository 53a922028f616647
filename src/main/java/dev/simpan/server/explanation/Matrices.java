package dev.simpan.server.explanation;

import dev.simpan.core.judge.Verdict;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.Published;
import dev.simpan.server.catalog.StoredTest;
import dev.simpan.server.database.Sql;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;

/** Gathers a problem's matrix. Its rows are worked out when an admin first asks for them. */
@Singleton
class Matrices {
  private static final TaskType RULES = new TaskType("play-wrong-rules", Lane.SURVEYS, 20);
  private static final TaskType PROGRAM = new TaskType("run-every-test", Lane.SURVEYS, 10);
  private static final int MAX_COLUMNS = 200;

  /** Each costs a run on every test. */
  private static final int MAX_PROGRAMS = 12;

  private final Studies studies;
  private final SearchPolicy policy;
  private final PackageCache packages;
  private final RecentSubmissions recent;
  private final Sql sql;

  Matrices(
      Studies studies,
      SearchPolicy policy,
      PackageCache packages,
      RecentSubmissions recent,
      Sql sql) {
    this.studies = studies;
    this.policy = policy;
    this.packages = packages;
    this.recent = recent;
    this.sql = sql;
  }

  private record Wrong(long id, String author, Verdict verdict) {}

  Matrix of(Published problem) {
    String key = problem.content().gradingKey();
    var rules = new Studies.Question(RULES, key, problem.revisionId(), null);
    Study<RuleCoverage> coverage = studies.ask(rules, RuleCoverage.class);
    var programs = new ArrayList<Matrix.Program>();
    for (Wrong wrong : variedWrongSubmissions(problem)) {
      var question =
          new Studies.Question(PROGRAM, key + "/" + wrong.id(), problem.revisionId(), wrong.id());
      Study<Matrix.Verdicts> verdicts = studies.ask(question, Matrix.Verdicts.class);
      programs.add(new Matrix.Program(wrong.id(), wrong.author(), wrong.verdict(), verdicts));
    }
    return Matrix.of(columns(problem.content()), coverage, programs);
  }

  @Produces
  Task rulesTask() {
    return new Studying(
        RULES,
        studies,
        (explainer, material) ->
            RuleCoverage.of(
                explainer.coverage(
                    packages.problem(material.content(), material.content().tests())),
                MAX_COLUMNS));
  }

  @Produces
  Task programTask() {
    return new Studying(
        PROGRAM,
        studies,
        (explainer, material) ->
            new Matrix.Verdicts(
                explainer.verdictsOnEveryTest(
                    packages.problem(material.content(), columns(material.content())),
                    material.source().orElseThrow())));
  }

  /**
   * Those that were accepted though wrong come first. Then each mistake gets a row before any gets
   * a second. Taking a mistake's earliest submissions keeps the rows, and their cost, steady.
   */
  private List<Wrong> variedWrongSubmissions(Published problem) {
    long since = recent.since(problem);
    return sql.list(
        """
        select * from (
          select s.id, s.account_id, s.verdict,
            row_number() over (partition by s.verdict, e.mistake order by s.id) as turn
          from submission s left join explanation e
            on e.submission_id = s.id and e.verdict = s.verdict and e.basis = ?
              and e.submission_id >= ?
          where s.problem_id = ? and s.id >= ?
            and s.status = 'DONE' and e.status is distinct from 'SEARCHING'
            and (s.verdict not in ('AC', 'CE', 'JE') or e.status = 'FOUND')
        ) wrong join (select id as account_id, username from account) author using (account_id)
        order by turn, verdict <> 'AC', id limit ?
        """,
        row ->
            new Wrong(
                row.getLong("id"),
                row.getString("username"),
                Verdict.valueOf(row.getString("verdict"))),
        policy.basis(problem.content()).orElse(""),
        since,
        problem.problemId(),
        since,
        MAX_PROGRAMS);
  }

  private static List<StoredTest> columns(Content content) {
    return content.tests().stream().limit(MAX_COLUMNS).toList();
  }
}
