package dev.simpan.server.explanation;

import dev.simpan.server.web.Viewer;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;

/** The templates of a submission's explanation. */
@CheckedTemplate(basePath = "explanation")
final class ExplanationTemplates {
  private ExplanationTemplates() {}

  static native TemplateInstance why(ExplanationReport why, Viewer viewer);

  // Only other templates include this. Declaring it has it checked too.

  static native TemplateInstance section();
}
