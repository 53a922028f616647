package dev.simpan.server.authoring;

import dev.simpan.core.language.Language;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.ProblemPolicy;
import dev.simpan.server.access.Seat;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.catalog.StatementViews;
import dev.simpan.server.change.ExampleVerdict;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.parts.PartDifference;
import dev.simpan.server.parts.TestDiff;
import dev.simpan.server.publishing.Draft;
import dev.simpan.server.publishing.VerdictChanges;
import dev.simpan.server.web.Listing;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The templates with which admins change problems. */
@CheckedTemplate(basePath = "admin")
final class AuthoringTemplates {
  private AuthoringTemplates() {}

  static native TemplateInstance problems(
      List<RevisionReports.ProblemItem> problems, PageRange range, @Nullable Seat seat);

  static native TemplateInstance problem(
      String slug,
      ProblemPolicy policy,
      long edits,
      boolean deletable,
      @Nullable PublishedProblem problem,
      Paged<RevisionTest> tests,
      Listing<RevisionReports.Item> history);

  static native TemplateInstance importing(
      String slug, String course, boolean hasTestlib, List<ImportBatches.Recent> batches);

  static native TemplateInstance batch(ImportBatches.Batch batch);

  static native TemplateInstance batchResults(ImportBatches.Batch batch, UiLanguage uiLanguage);

  static native TemplateInstance compose(
      Map<String, String> typed, Limits limits, List<Language> languages);

  static native TemplateInstance statement(
      String slug,
      String code,
      String name,
      String markdown,
      int publications,
      Statements.Preview preview);

  static native TemplateInstance test(
      String slug,
      int revision,
      int number,
      RevisionTest test,
      Blobs.Excerpt input,
      Blobs.Excerpt answer);

  static native TemplateInstance revision(
      RevisionReport report,
      String path,
      List<RevisionReports.Publication> publications,
      Paged<ExampleVerdict> examples,
      Paged<VerdictChanges.Item> verdicts,
      Draft.@Nullable Stage goingBack,
      List<PartDifference> parts,
      List<PartDifference> conflicts,
      Paged<TestDiff.Entry> tests,
      UiLanguage statementLanguage,
      StatementViews.@Nullable View statement);

  static native TemplateInstance progress(Draft.Stage stage);
}
