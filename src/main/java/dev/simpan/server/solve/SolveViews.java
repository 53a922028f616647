package dev.simpan.server.solve;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.language.Languages;
import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.Published;
import dev.simpan.server.catalog.StatementViews;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.explanation.Explanations;
import dev.simpan.server.run.RunReport;
import dev.simpan.server.run.Runs;
import dev.simpan.server.submission.Report;
import dev.simpan.server.submission.Reports;
import dev.simpan.server.submission.SubmissionFilter;
import dev.simpan.server.submission.SubmissionLists;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Visit;
import jakarta.inject.Singleton;
import java.io.IOException;

/** Gathers what a problem's page shows. */
@Singleton
class SolveViews {
  private final Catalog catalog;
  private final StatementViews statements;
  private final SubmissionLists lists;
  private final Reports reports;
  private final Explanations explanations;
  private final Runs runs;
  private final Pages pages;
  private final Visit visit;

  SolveViews(
      Catalog catalog,
      StatementViews statements,
      SubmissionLists lists,
      Reports reports,
      Explanations explanations,
      Runs runs,
      Pages pages,
      Visit visit) {
    this.catalog = catalog;
    this.statements = statements;
    this.lists = lists;
    this.reports = reports;
    this.explanations = explanations;
    this.runs = runs;
    this.pages = pages;
    this.visit = visit;
  }

  Pages.Page of(String slug, Workspace whole) throws IOException {
    Workspace workspace = whole.bounded();
    Published problem = catalog.find(visit.viewer(), slug);
    String filesUrl = "/problems/" + slug + "/files/";
    var statement =
        statements.view(problem.revisionId(), problem.content(), visit.tongue(), filesUrl);
    return pages
        .of("solve/problem")
        // Coming back after a change of language must not load old code over the draft.
        .with("here", "/problems/" + slug)
        .with("problem", problem)
        .with("statement", statement)
        .with("attempts", lists.own(visit.viewer(), new SubmissionFilter(null, slug, null), null))
        .with("languages", Languages.all())
        .with("workspace", workspace)
        .with("account", ViewerPages.accountId(visit.viewer()))
        .with("starterInput", inputToStartFrom(statement))
        .with("ownInput", workspace.onInput() || statement.samples().isEmpty())
        .with("input", requireNonNullElse(workspace.input(), inputToStartFrom(statement)))
        .with("run", null);
  }

  Pages.Page fromSubmission(String slug, long id) throws IOException {
    Report report = reports.of(visit.viewer(), id);
    if (!report.slug().equals(slug)) {
      throw Refusal.notFound("solve.other-problem");
    }
    return of(slug, Workspace.of(report, explanations.failingInput(visit.viewer(), id)));
  }

  Pages.Page ofRun(String slug, long id) throws IOException {
    RunReport run = runs.report(visit.viewer(), id);
    if (!run.slug().equals(slug)) {
      throw Refusal.notFound("solve.other-problem");
    }
    return of(slug, Workspace.of(run)).with("run", run);
  }

  /** Changing a sample is easier than writing an input from nothing. */
  private static String inputToStartFrom(StatementViews.View statement) {
    return statement.samples().stream()
        .map(StatementViews.Sample::input)
        .filter(input -> !input.cut())
        .map(Blobs.Excerpt::text)
        .findFirst()
        .orElse("");
  }
}
