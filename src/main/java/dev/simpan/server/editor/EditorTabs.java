package dev.simpan.server.editor;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.problem.statement.Statements;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.authoring.Paged;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.editor.jobs.EditorJobs;
import dev.simpan.server.editor.jobs.JobKind;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartDifference;
import dev.simpan.server.parts.PartEdit;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.parts.ScoringParts;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Viewer;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers what each tab of the editor shows. */
@Singleton
public class EditorTabs {
  private static final int TESTS_PER_PAGE = 200;

  private final EditorPanels panels;
  private final EditorJobs jobs;
  private final FormatAdvice formats;
  private final Blobs blobs;
  private final RequestContext context;

  EditorTabs(
      EditorPanels panels,
      EditorJobs jobs,
      FormatAdvice formats,
      Blobs blobs,
      RequestContext context) {
    this.panels = panels;
    this.jobs = jobs;
    this.formats = formats;
    this.blobs = blobs;
    this.context = context;
  }

  public record TestRow(String name, boolean sample, boolean edited, String size, String group) {}

  TemplateInstance of(WorkingCopy copy, EditorTab tab, String item, int testPage) {
    Viewer viewer = context.viewer();
    UiLanguage uiLanguage = context.uiLanguage();
    var page =
        new EditorPage(copy, tab, item, panel -> panels.render(panel, copy, viewer, uiLanguage));
    return switch (tab) {
      case STATEMENT -> EditorTemplates.statement(page);
      case SOLUTIONS -> EditorTemplates.solutions(page);
      case COMPARING ->
          EditorTemplates.comparing(
              page, lastRequest(JobKind.OUTPUT, copy).orElseGet(() -> firstSample(copy)));
      case FORMAT ->
          EditorTemplates.format(
              page,
              formats.field(copy),
              Statements.preview(
                      FormatAdvice.statement(copy, uiLanguage),
                      EditorPage.filesUrl(copy.slug()),
                      file -> true)
                  .html());
      case TESTS -> EditorTemplates.tests(page, tests(copy, testPage));
      case LEARNER ->
          EditorTemplates.learner(
              page, lastRequest(JobKind.ATTEMPT, copy).orElse(Map.of()), starters(page));
      case PUBLISH -> publish(page);
    };
  }

  private Optional<Map<String, String>> lastRequest(JobKind<?> kind, WorkingCopy copy) {
    return jobs.latest(kind, copy.problemId(), context.viewer()).map(job -> job.request());
  }

  private static Map<String, String> firstSample(WorkingCopy copy) {
    return copy.parts().samples().stream()
        .findFirst()
        .map(
            sample ->
                copy.parts().excerpt(Part.Kind.INPUT.of(sample), EditorActions.MAX_TRIED_BYTES))
        .filter(input -> !input.cut())
        .map(input -> Map.of("input", input.text()))
        .orElse(Map.of());
  }

  private static Map<String, String> starters(EditorPage page) {
    return Languages.all().stream()
        .collect(
            Collectors.toMap(
                Language::id,
                language ->
                    page.starter(language).exists()
                        ? page.starter(language).text()
                        : language.starter()));
  }

  private Paged<TestRow> tests(WorkingCopy copy, int page) {
    ProblemParts parts = copy.parts();
    var scoring = new ScoringParts(parts);
    Map<String, String> groupNames =
        scoring.numbers().stream().collect(Collectors.toMap(number -> number, scoring::nameOf));
    Paged<String> names = Paged.of(parts.tests(), page, TESTS_PER_PAGE);
    Map<String, Long> sizes =
        blobs.sizes(
            names.rows().stream()
                .flatMap(name -> Stream.ofNullable(parts.hash(Part.Kind.INPUT.of(name))))
                .toList());
    return new Paged<>(
        names.rows().stream()
            .map(
                name -> {
                  Part input = Part.Kind.INPUT.of(name);
                  return new TestRow(
                      name,
                      parts.isSample(name),
                      copy.isEdited(input),
                      String.format(
                          Locale.ROOT, "%,d B", sizes.getOrDefault(parts.hash(input), 0L)),
                      scoring.groupOf(name).map(groupNames::get).orElse(""));
                })
            .toList(),
        names.range());
  }

  private static TemplateInstance publish(EditorPage page) {
    WorkingCopy copy = page.copy();
    Stream<Part> changed =
        copy.edits().stream()
            .map(PartEdit::part)
            .filter(part -> !part.isOfATest() && !part.isDerived() && !isMere(part, copy));
    return EditorTemplates.publish(
        page,
        PartDifference.of(changed, copy.base(), copy.parts()),
        copy.edits().stream()
            .map(PartEdit::part)
            .filter(Part::isOfATest)
            .map(Part::name)
            .distinct()
            .count(),
        PartDifference.of(
            copy.conflicts().stream().map(PartEdit::part), copy.base(), copy.parts()));
  }

  /** Whether it is only a detail of a program that is listed as new itself. */
  private static boolean isMere(Part part, WorkingCopy copy) {
    return (part.kind() == Part.Kind.LANGUAGE || part.kind() == Part.Kind.PROMISE)
        && copy.base().files(part.name()).isEmpty();
  }
}
