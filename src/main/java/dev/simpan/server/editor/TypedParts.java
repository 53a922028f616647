package dev.simpan.server.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.editor.store.CopyChanges;
import dev.simpan.server.editor.store.WorkingCopies;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Saves what was typed into an editor's form, but for the parts that someone else has changed. */
@Singleton
class TypedParts {
  private static final int MAX_FIELDS = 400;

  private final WorkingCopies copies;

  TypedParts(WorkingCopies copies) {
    this.copies = copies;
  }

  /**
   * @param saved the fields as they are now
   * @param conflicts what was typed, in fields that would overwrite the other's text if they were
   *     sent
   */
  record Outcome(List<EditField> saved, List<EditField> conflicts) {}

  Outcome save(String slug, Form form) throws IOException {
    Map<EditField.Seen, String> typed = changed(form);
    var outcome = new Outcome(new ArrayList<>(), new ArrayList<>());
    if (!typed.isEmpty()) {
      copies.change(
          slug, changes -> typed.forEach((seen, text) -> save(seen, text, changes, outcome)));
    }
    return outcome;
  }

  private static void save(EditField.Seen seen, String text, CopyChanges changes, Outcome outcome) {
    Part part = seen.part();
    EditField saved = EditField.saved(part, text);
    String current = EditField.versionOf(changes.copy().parts(), part);
    if (current.equals(seen.stored()) || current.equals(saved.stored())) {
      changes.setText(part, text);
      for (UiLanguage uiLanguage : UiLanguage.values()) {
        if (text.isEmpty() && part.equals(Part.statement(uiLanguage))) {
          changes.copy().statementFiles(uiLanguage).forEach(file -> changes.set(file, null));
        }
      }
      outcome.saved().add(saved);
    } else {
      outcome.conflicts().add(new EditField(part, current, text, true));
    }
  }

  private static Map<EditField.Seen, String> changed(Form form) throws IOException {
    List<String> fields = form.texts("seen");
    if (fields.size() > MAX_FIELDS) {
      throw Refusal.tooLarge("web.too-many-parts", MAX_FIELDS);
    }
    var changed = new LinkedHashMap<EditField.Seen, String>();
    long room = 4L * ProblemParts.MAX_TEXT_BYTES;
    for (String field : fields) {
      var seen = EditField.Seen.parse(field);
      String text = SafeText.of(EditField.asTyped(form.text(EditField.nameOf(seen.part()))));
      if (!ProblemParts.hashOf(text).equals(seen.shown())) {
        int bytes = text.getBytes(UTF_8).length;
        room -= bytes;
        if (bytes > ProblemParts.MAX_TEXT_BYTES || room < 0) {
          throw Refusal.tooLarge("admin.text-too-long", ProblemParts.MAX_TEXT_BYTES >> 20);
        }
        changed.put(seen, text);
      }
    }
    return changed;
  }
}
