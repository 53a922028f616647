package dev.simpan.server.solve;

import dev.simpan.core.judge.score.Score;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.StatementViews;
import dev.simpan.server.explanation.Explanations;
import dev.simpan.server.run.RunReport;
import dev.simpan.server.run.Runs;
import dev.simpan.server.score.BestScores;
import dev.simpan.server.submission.SubmissionFilter;
import dev.simpan.server.submission.SubmissionLists;
import dev.simpan.server.submission.SubmissionReport;
import dev.simpan.server.submission.SubmissionReports;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers what a problem's page shows. */
@Singleton
class SolveViews {
  private final Catalog catalog;
  private final StatementViews statements;
  private final SubmissionLists lists;
  private final SubmissionReports reports;
  private final Explanations explanations;
  private final Runs runs;
  private final Pages pages;
  private final RequestContext context;
  private final BestScores bestScores;

  SolveViews(
      Catalog catalog,
      StatementViews statements,
      SubmissionLists lists,
      SubmissionReports reports,
      Explanations explanations,
      Runs runs,
      Pages pages,
      RequestContext context,
      BestScores bestScores) {
    this.bestScores = bestScores;
    this.catalog = catalog;
    this.statements = statements;
    this.lists = lists;
    this.reports = reports;
    this.explanations = explanations;
    this.runs = runs;
    this.pages = pages;
    this.context = context;
  }

  Pages.Page of(String slug, EditorContent editor) throws IOException {
    return of(slug, editor, ViewerPages.accountId(context.viewer()));
  }

  /** With an editor that belongs to this account, whoever is signed in. */
  Pages.Page of(String slug, EditorContent editor, String account) throws IOException {
    return page(slug, editor, account, null);
  }

  Pages.Page fromSubmission(String slug, long id) throws IOException {
    SubmissionReport report = reports.of(context.viewer(), id);
    if (!report.slug().equals(slug)) {
      throw Refusal.notFound("solve.other-problem");
    }
    return of(slug, EditorContent.of(report, explanations.failingInput(context.viewer(), id)));
  }

  Pages.Page ofRun(String slug, long id) throws IOException {
    RunReport run = runs.report(context.viewer(), id);
    if (!run.slug().equals(slug)) {
      throw Refusal.notFound("solve.other-problem");
    }
    return page(slug, EditorContent.of(run), ViewerPages.accountId(context.viewer()), run);
  }

  private Pages.Page page(
      String slug, EditorContent editor, String account, @Nullable RunReport run)
      throws IOException {
    PublishedProblem problem = catalog.find(context.viewer(), slug);
    String here = "/problems/" + slug;
    var statement =
        statements.view(
            problem.revisionId(), problem.content(), context.uiLanguage(), here + "/files/");
    var attempts = lists.own(context.viewer(), new SubmissionFilter(null, slug, null), null);
    Score best =
        statement.points() == null
            ? null
            : bestScores.of(context.viewer(), List.of(slug)).get(slug);
    var view = new SolveView(problem, statement, attempts, editor.bounded(), account, run, best);
    // Coming back after a change of language must not load old code over the draft.
    return pages.of(SolveTemplates.problem(view)).at(here);
  }
}
