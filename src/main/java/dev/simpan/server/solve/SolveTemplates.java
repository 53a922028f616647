package dev.simpan.server.solve;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;

/** The templates of a problem's page. */
@CheckedTemplate(basePath = "solve")
final class SolveTemplates {
  private SolveTemplates() {}

  static native TemplateInstance problem(SolveView view);

  // Only other templates include these. Declaring them has them checked too.

  static native TemplateInstance attempts();

  static native TemplateInstance form();
}
