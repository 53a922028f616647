package dev.simpan.server.manual;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;

/** The template of the API's page. */
@CheckedTemplate(basePath = "manual")
final class ManualTemplates {
  private ManualTemplates() {}

  static native TemplateInstance show(
      String commands,
      String tokenCommands,
      String introduction,
      List<ApiReference.Topic> topics,
      List<ApiReference.Shape> shapes);
}
