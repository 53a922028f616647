package dev.simpan.server.exam;

import dev.simpan.server.access.Seat;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;

/** The templates of exams. */
@CheckedTemplate(basePath = "exam")
final class ExamTemplates {
  private ExamTemplates() {}

  static native TemplateInstance proctor(
      Seat seat, Room room, String section, List<String> sections);

  static native TemplateInstance room(Room room);

  // Only other templates include these. Declaring them has them checked too.
  static native TemplateInstance desk();

  static native TemplateInstance outlook();

  static native TemplateInstance rules();
}
