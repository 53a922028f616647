package dev.simpan.server.assignment;

import dev.simpan.core.language.Language;
import dev.simpan.server.access.Seat;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The templates with which teachers set assignments. */
@CheckedTemplate(basePath = "assignment")
final class AssignmentTemplates {
  private AssignmentTemplates() {}

  static native TemplateInstance form(
      Seat seat,
      @Nullable Assignment assignment,
      AssignmentForm form,
      List<AssignmentStore.Choice> choices,
      List<Language> languages,
      String address);

  static native TemplateInstance nextTerm(Seat seat, @Nullable Instant firstOpening);
}
