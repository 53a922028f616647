package dev.simpan.server.analysis;

import dev.simpan.core.explain.Readiness;
import dev.simpan.server.catalog.PublishedProblem;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import org.jspecify.annotations.Nullable;

/** The templates of samples' replays, and of a class's mistakes. */
@CheckedTemplate(basePath = "analysis")
final class AnalysisTemplates {
  private AnalysisTemplates() {}

  static native TemplateInstance samples(PublishedProblem problem, SampleReplays.Available replays);

  static native TemplateInstance mistakes(
      PublishedProblem problem, ClassMistakes.@Nullable Summary findings, CatchMatrix matrix);

  static native TemplateInstance matrix(PublishedProblem problem, CatchMatrix matrix);

  static native TemplateInstance readiness(@Nullable Readiness readiness);

  // Only other templates include these. Declaring them has them checked too.
  static native TemplateInstance readinessCard();

  static native TemplateInstance sampleSection();
}
