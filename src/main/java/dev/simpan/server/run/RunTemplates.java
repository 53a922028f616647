package dev.simpan.server.run;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;

/** The templates of runs. */
@CheckedTemplate(basePath = "run")
final class RunTemplates {
  private RunTemplates() {}

  static native TemplateInstance result(RunReport run);

  // Only other templates include these. Declaring them has them checked too.

  static native TemplateInstance tried();
}
