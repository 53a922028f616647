package dev.simpan.server.catalog;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;

/** The template of the problem list. */
@CheckedTemplate(basePath = "catalog")
final class CatalogTemplates {
  private CatalogTemplates() {}

  static native TemplateInstance list(ProblemSearch.Found found, ProblemFilter filter);
}
