package dev.simpan.server.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.Limits;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.parts.LimitField;
import dev.simpan.server.publishing.Placement;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Checks what an admin sends in a form. */
public final class FormFields {
  public static final int MAX_UPLOAD_MEBIBYTES = 512;
  static final int MAX_TYPED_MEBIBYTES = 4;

  private static final int MAX_TEXT_MEBIBYTES = 1;
  private static final int MAX_NAME_LENGTH = 100;

  private FormFields() {}

  static List<Form.FilePart> files(Form form, String field) {
    var parts = form.parts(field);
    if (parts.isEmpty()) {
      throw Refusal.invalid("admin.no-files", field);
    }
    return parts;
  }

  /** A title, or a test's name. */
  public static String name(String text) {
    String name = SafeText.of(text).strip().replaceAll("\\s+", " ");
    if (name.isEmpty() || name.length() > MAX_NAME_LENGTH) {
      throw Refusal.invalid("admin.bad-name", MAX_NAME_LENGTH);
    }
    return name;
  }

  /** What was typed into a text area, which a browser sends with CRLF. */
  static String text(String typed, String refusalIfBlank) {
    if (typed.isBlank()) {
      throw Refusal.invalid(refusalIfBlank);
    }
    String text = typed.replace("\r\n", "\n");
    if (text.getBytes(UTF_8).length > MAX_TEXT_MEBIBYTES << 20) {
      throw Refusal.tooLarge("admin.text-too-long", MAX_TEXT_MEBIBYTES);
    }
    return text;
  }

  public static Placement placement(Form form) throws IOException {
    return new Placement(form.text("course").strip(), visible(form));
  }

  private static Optional<Boolean> visible(Form form) throws IOException {
    return switch (form.text("visible").strip().toLowerCase(Locale.ROOT)) {
      case "" -> Optional.empty();
      case "true" -> Optional.of(true);
      case "false" -> Optional.of(false);
      default -> throw Refusal.invalid("access.bad-switch", "visible");
    };
  }

  static Limits limits(Form form) throws IOException {
    return new Limits(
        LimitField.TIME.read(form.text("timeMs")),
        LimitField.MEMORY.read(form.text("memoryMiB")),
        LimitField.OUTPUT.read(form.text("outputMiB")));
  }

  static UiLanguage uiLanguage(String code) {
    return UiLanguage.of(Locale.forLanguageTag(code));
  }
}
