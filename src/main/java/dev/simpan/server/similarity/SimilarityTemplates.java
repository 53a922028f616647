package dev.simpan.server.similarity;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.Course;
import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;

/** The templates of the check for copied work. */
@CheckedTemplate(basePath = "similarity")
final class SimilarityTemplates {
  private SimilarityTemplates() {}

  static native TemplateInstance list(
      Seat seat, SimilarityPages.Ranking ranking, List<Course> terms);

  static native TemplateInstance ranking(SimilarityPages.Ranking ranking, UiLanguage uiLanguage);

  static native TemplateInstance pair(
      Seat seat, Assignment assignment, SimilarPair pair, List<SimilarityPages.Shown> sides);
}
