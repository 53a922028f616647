package dev.simpan.server.worker;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;

/** The template of the status page. */
@CheckedTemplate(basePath = "worker")
final class WorkerTemplates {
  private WorkerTemplates() {}

  static native TemplateInstance status(
      Worker.Phase phase, int slots, InstallationLoad load, List<Workers.Entry> silent);
}
