package dev.simpan.server.editor;

import dev.simpan.server.authoring.Paged;
import dev.simpan.server.parts.PartDifference;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import java.util.Map;

/** The templates of the editor's pages. */
@CheckedTemplate(basePath = "edit")
final class EditorTemplates {
  private EditorTemplates() {}

  static native TemplateInstance start(String course);

  static native TemplateInstance statement(EditorPage page);

  static native TemplateInstance solutions(EditorPage page);

  static native TemplateInstance comparing(EditorPage page, Map<String, String> tried);

  static native TemplateInstance format(EditorPage page, EditField format, String statement);

  static native TemplateInstance tests(EditorPage page, Paged<EditorTabs.TestRow> rows);

  static native TemplateInstance learner(
      EditorPage page, Map<String, String> tried, Map<String, String> starters);

  static native TemplateInstance publish(
      EditorPage page,
      List<PartDifference> changes,
      long changedTests,
      List<PartDifference> conflicts);

  static native TemplateInstance conflict(
      String slug,
      String action,
      List<PartDifference> differences,
      List<Map.Entry<String, String>> fields);

  // Only other templates include this. Declaring it has it checked too.
  static native TemplateInstance frame();
}
