package dev.simpan.server.editor;

import dev.simpan.core.judge.TestPlan;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.StatementViews;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.database.Home;
import dev.simpan.server.editor.jobs.EditorJob;
import dev.simpan.server.editor.jobs.EditorJobs;
import dev.simpan.server.editor.jobs.JobKind;
import dev.simpan.server.editor.jobs.StoredTrial;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.explanation.SearchPolicy;
import dev.simpan.server.parts.EditedProblem;
import dev.simpan.server.parts.Part;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Viewer;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;

/** Renders the editor's panels. It needs no request, so a stream can call it too. */
@Singleton
class EditorPanels {
  private final EditorJobs jobs;
  private final FormatAdvice formats;
  private final EditedProblem.Layout layout;
  private final SearchPolicy searches;
  private final Home home;

  EditorPanels(
      EditorJobs jobs,
      FormatAdvice formats,
      EditedProblem.Layout layout,
      SearchPolicy searches,
      Home home) {
    this.jobs = jobs;
    this.formats = formats;
    this.layout = layout;
    this.searches = searches;
    this.home = home;
  }

  private record Shown(TemplateInstance template, boolean finished) {}

  PanelContent render(EditorPanel panel, WorkingCopy copy, Viewer viewer, UiLanguage uiLanguage) {
    Shown shown =
        switch (panel) {
          case PREVIEW_KO -> preview(copy, UiLanguage.KOREAN);
          case PREVIEW_EN -> preview(copy, UiLanguage.ENGLISH);
          case EXAMPLES -> new Shown(PanelTemplates.examples(formats.trial(copy)), true);
          case TABLE ->
              ofTrial(
                  copy,
                  viewer,
                  job ->
                      PanelTemplates.table(
                          job, job.result(), copy.parts().text(Part.Kind.TIME.only())));
          case BOUNDS ->
              ofTrial(
                  copy,
                  viewer,
                  job -> PanelTemplates.bounds(job, job.result(), copy.uses(Part.Kind.FORMAT)));
          case CHECKLIST ->
              ofTrial(
                  copy,
                  viewer,
                  job ->
                      PanelTemplates.checklist(
                          job,
                          job.result(),
                          copy.slug(),
                          Checklist.of(copy, job, !searches.effortFor(Verdict.WA).isZero())));
          case PROBLEM -> problem(copy, jobs.trial(copy, viewer), uiLanguage);
          case RULING ->
              ofJob(JobKind.OUTPUT, copy, viewer, job -> PanelTemplates.ruling(job, job.result()));
          case GENERATION, ADDITION ->
              ofJob(
                  panel == EditorPanel.ADDITION ? JobKind.ADDITION : JobKind.GENERATION,
                  copy,
                  viewer,
                  job -> PanelTemplates.addition(job, job.result()));
          case OFFERS ->
              ofJob(
                  JobKind.STRENGTHENING,
                  copy,
                  viewer,
                  job -> PanelTemplates.offers(job, job.result()));
          case ATTEMPT ->
              ofJob(
                  JobKind.ATTEMPT,
                  copy,
                  viewer,
                  job -> PanelTemplates.attempt(job, job.result(), copy.slug(), viewer));
        };
    return new PanelContent(
        copy.slug(), panel, Pages.part(shown.template(), uiLanguage), shown.finished());
  }

  private static Shown preview(WorkingCopy copy, UiLanguage uiLanguage) {
    return new Shown(
        PanelTemplates.preview(
            Statements.preview(
                copy.statement(uiLanguage),
                EditorPage.filesUrl(copy.slug()),
                path -> copy.parts().has(Part.Kind.FILE.of(path)))),
        true);
  }

  private Shown ofTrial(
      WorkingCopy copy,
      Viewer viewer,
      Function<EditorJob<StoredTrial>, TemplateInstance> template) {
    EditorJob<StoredTrial> job = jobs.trial(copy, viewer);
    return new Shown(template.apply(job), job.finished());
  }

  private <R> Shown ofJob(
      JobKind<R> kind,
      WorkingCopy copy,
      Viewer viewer,
      Function<EditorJob<R>, TemplateInstance> template) {
    return jobs.latest(kind, copy.problemId(), viewer)
        .map(job -> new Shown(template.apply(job), job.finished()))
        .orElseGet(() -> new Shown(PanelTemplates.nothing(), true));
  }

  /** The statement waits only for its samples' answers. */
  private Shown problem(WorkingCopy copy, EditorJob<StoredTrial> job, UiLanguage uiLanguage) {
    StoredTrial trial = job.result();
    if (trial == null && !job.finished()) {
      return new Shown(PanelTemplates.status(job), false);
    }
    List<StatementViews.SampleText> samples =
        trial == null
            ? List.of()
            : trial.samples().stream()
                .map(
                    sample ->
                        new StatementViews.SampleText(
                            new Blobs.Excerpt(sample.input(), sample.cut()),
                            new Blobs.Excerpt(sample.answer(), sample.cut())))
                .toList();
    try (var scratch = home.newScratch()) {
      ProblemPackage definition = layout.definition(copy.parts(), scratch.path());
      var view =
          StatementViews.of(
              definition,
              samples,
              copy.parts().tests().stream()
                  .map(test -> new TestPlan.Slot(test, test, copy.parts().isSample(test)))
                  .toList(),
              uiLanguage,
              EditorPage.filesUrl(copy.slug()));
      Limits limits = definition.limits().withTime(definition.limits().timeMs().orElseThrow());
      return new Shown(
          PanelTemplates.problem(
              copy.title(uiLanguage),
              limits,
              definition.labels(),
              copy.parts().tests().size(),
              view),
          true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
