package dev.simpan.server.analysis;

import dev.simpan.core.explain.Explainer;
import dev.simpan.core.judge.Verdict;
import dev.simpan.server.catalog.PackageCache;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.database.Sql;
import dev.simpan.server.explanation.SearchPolicy;
import dev.simpan.server.queue.Task;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;

/** Gathers a problem's matrix. Its rows are worked out when an admin first asks for them. */
@Singleton
class CatchMatrices {
  private static final int MAX_COLUMNS = 200;

  /** Each costs a run on every test. */
  private static final int MAX_PROGRAMS = 12;

  private final AnalysisStore analyses;
  private final SearchPolicy policy;
  private final PackageCache packages;
  private final RecentSubmissions recent;
  private final Sql sql;

  CatchMatrices(
      AnalysisStore analyses,
      SearchPolicy policy,
      PackageCache packages,
      RecentSubmissions recent,
      Sql sql) {
    this.analyses = analyses;
    this.policy = policy;
    this.packages = packages;
    this.recent = recent;
    this.sql = sql;
  }

  private record Wrong(long id, String author, Verdict verdict) {}

  CatchMatrix of(PublishedProblem problem) {
    var coverage = analyses.ask(AnalysisKind.RULE_COVERAGE, problem, null);
    var programs = new ArrayList<CatchMatrix.ProgramRow>();
    for (Wrong wrong : variedWrongSubmissions(problem)) {
      var verdicts = analyses.ask(AnalysisKind.EVERY_TEST, problem, wrong.id());
      programs.add(
          new CatchMatrix.ProgramRow(wrong.id(), wrong.author(), wrong.verdict(), verdicts));
    }
    return CatchMatrix.of(columns(problem.content()), coverage, programs);
  }

  @Produces
  Task rulesTask() {
    return new AnalysisTask<>(
        AnalysisKind.RULE_COVERAGE,
        analyses,
        (core, material) ->
            CoverageSummary.of(
                new Explainer(core)
                    .coverage(packages.problem(material.content(), material.content().tests())),
                MAX_COLUMNS));
  }

  @Produces
  Task programTask() {
    return new AnalysisTask<>(
        AnalysisKind.EVERY_TEST,
        analyses,
        (core, material) ->
            new CatchMatrix.Verdicts(
                new Explainer(core)
                    .verdictsOnEveryTest(
                        packages.problem(material.content(), columns(material.content())),
                        material.source().orElseThrow())));
  }

  /**
   * Those that were accepted though wrong come first. Then each mistake gets a row before any gets
   * a second. Taking a mistake's earliest submissions keeps the rows, and their cost, steady.
   */
  private List<Wrong> variedWrongSubmissions(PublishedProblem problem) {
    long since = recent.since(problem);
    return sql.list(
        """
        select * from (
          select s.id, s.account_id, s.strict_verdict as verdict,
            row_number() over (partition by s.strict_verdict, e.mistake order by s.id) as turn
          from submission s left join explanation e
            on e.submission_id = s.id and e.verdict = s.strict_verdict and e.basis = ?
              and e.submission_id >= ?
          where s.problem_id = ? and s.id >= ?
            and s.status = 'DONE' and e.status is distinct from 'SEARCHING'
            and (s.strict_verdict not in ('AC', 'CE', 'JE') or e.status = 'FOUND')
        ) wrong join (select id as account_id, username from account) author using (account_id)
        order by turn, verdict <> 'AC', id limit ?
        """,
        row ->
            new Wrong(
                row.getLong("id"),
                row.getString("username"),
                Verdict.valueOf(row.getString("verdict"))),
        policy.basis(problem).orElse(""),
        since,
        problem.problemId(),
        since,
        MAX_PROGRAMS);
  }

  private static List<RevisionTest> columns(RevisionContent content) {
    return content.tests().stream().limit(MAX_COLUMNS).toList();
  }
}
