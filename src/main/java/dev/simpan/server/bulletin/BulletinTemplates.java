package dev.simpan.server.bulletin;

import dev.simpan.server.access.Seat;
import dev.simpan.server.assignment.Assignment;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;

/** The templates of the bulletin, and of questions and announcements. */
@CheckedTemplate(basePath = "bulletin")
final class BulletinTemplates {
  private BulletinTemplates() {}

  static native TemplateInstance bar(Bulletin bulletin);

  static native TemplateInstance questions(
      Seat seat, ClarificationPages.Conversation conversation, String cursor, boolean over);

  static native TemplateInstance list(Seat seat, ClarificationPages.Conversation conversation);

  static native TemplateInstance answer(Seat seat, Assignment assignment, Clarification asked);

  // Only other templates include this. Declaring it has it checked too.
  static native TemplateInstance frame();
}
