package dev.simpan.server.editor;

import dev.simpan.core.problem.Labels;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.server.catalog.StatementViews;
import dev.simpan.server.editor.jobs.EditorJob;
import dev.simpan.server.editor.jobs.StoredAddition;
import dev.simpan.server.editor.jobs.StoredAttempt;
import dev.simpan.server.editor.jobs.StoredOffers;
import dev.simpan.server.editor.jobs.StoredRuling;
import dev.simpan.server.editor.jobs.StoredTrial;
import dev.simpan.server.web.Viewer;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The templates of the editor's panels. */
@CheckedTemplate(basePath = "edit/panels")
final class PanelTemplates {
  private PanelTemplates() {}

  static native TemplateInstance preview(Statements.Preview preview);

  static native TemplateInstance examples(FormatAdvice.Trial trial);

  static native TemplateInstance table(
      EditorJob<StoredTrial> job, @Nullable StoredTrial result, String timeMs);

  static native TemplateInstance bounds(
      EditorJob<StoredTrial> job, @Nullable StoredTrial result, boolean confirmed);

  static native TemplateInstance checklist(
      EditorJob<StoredTrial> job,
      @Nullable StoredTrial result,
      String slug,
      List<Checklist.Item> items);

  static native TemplateInstance problem(
      String title, Limits limits, Labels labels, int testCount, StatementViews.View statement);

  static native TemplateInstance ruling(EditorJob<StoredRuling> job, @Nullable StoredRuling result);

  static native TemplateInstance addition(
      EditorJob<StoredAddition> job, @Nullable StoredAddition result);

  static native TemplateInstance offers(EditorJob<StoredOffers> job, @Nullable StoredOffers result);

  static native TemplateInstance attempt(
      EditorJob<StoredAttempt> job, @Nullable StoredAttempt result, String slug, Viewer viewer);

  static native TemplateInstance status(EditorJob<StoredTrial> job);

  static native TemplateInstance frame(PanelContent content);

  static native TemplateInstance nothing();
}
