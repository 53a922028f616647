package dev.simpan.server.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.Limits;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Checks what an admin sends in a form. */
final class FormFields {
  static final int MAX_UPLOAD_MEBIBYTES = 512;
  static final int MAX_TYPED_MEBIBYTES = 4;

  private static final int MAX_TEXT_MEBIBYTES = 1;
  private static final int MAX_NAME_LENGTH = 100;
  private static final int MIN_TIME_MS = 100;
  private static final int MAX_TIME_MS = 120_000;
  private static final int MIN_MEMORY_MIB = 16;
  private static final int MAX_MEMORY_MIB = 16_384;
  private static final int MAX_OUTPUT_MIB = 1024;

  private FormFields() {}

  static List<Form.Part> files(Form form, String field) {
    var parts = form.parts(field);
    if (parts.isEmpty()) {
      throw Refusal.invalid("admin.no-files", field);
    }
    return parts;
  }

  /** A title, or a test's name. */
  static String name(String text) {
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

  /** Whether a new problem is shown to learners, if the form says. */
  static Optional<Boolean> visible(Form form) throws IOException {
    return switch (form.text("visible").strip().toLowerCase(Locale.ROOT)) {
      case "" -> Optional.empty();
      case "true" -> Optional.of(true);
      case "false" -> Optional.of(false);
      default -> throw Refusal.invalid("access.bad-switch", "visible");
    };
  }

  static Limits limits(Form form) throws IOException {
    return new Limits(
        number(form.text("timeMs"), MIN_TIME_MS, MAX_TIME_MS, "admin.bad-time"),
        number(form.text("memoryMiB"), MIN_MEMORY_MIB, MAX_MEMORY_MIB, "admin.bad-memory"),
        number(form.text("outputMiB"), 1, MAX_OUTPUT_MIB, "admin.bad-output"));
  }

  static int number(String text, int min, int max, String refusal) {
    int value = text.strip().matches("[0-9]{1,9}") ? Integer.parseInt(text.strip()) : -1;
    if (value < min || value > max) {
      throw Refusal.invalid(refusal, min, max);
    }
    return value;
  }

  static UiLanguage uiLanguage(String code) {
    return UiLanguage.of(Locale.forLanguageTag(code));
  }
}
