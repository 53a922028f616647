package dev.simpan.server.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import java.io.IOException;
import java.util.stream.Collectors;

/** Reads the program out of a form: a chosen file, or else pasted text. */
public final class PostedSources {
  /** Room for the largest source and the form around it. */
  static final int MAX_BODY_MEBIBYTES = 4;

  private static final int MAX_NAME_BYTES = 200;

  private PostedSources() {}

  public static Source read(Form form) throws IOException {
    Form.FilePart part =
        form.part("source")
            .or(() -> form.part("code"))
            .orElseThrow(() -> Refusal.invalid("submission.no-source"));
    byte[] bytes = bytesOf(part, Source.MAX_BYTES, "submission.too-large");
    String name = SafeText.of(part.fileName().replaceFirst("(?s).*[/\\\\]", ""), MAX_NAME_BYTES);
    Language language = language(form.text("language").strip(), name);
    return new Source(name.isEmpty() ? language.defaultFileName() : name, language, bytes);
  }

  /**
   * A file as it is, or text as it was typed. A browser sends each line break of a text area as two
   * bytes, which must not count against the limit.
   */
  public static byte[] bytesOf(Form.FilePart part, int maxBytes, String refusal)
      throws IOException {
    boolean typed = part.fileName().isEmpty();
    if (part.size() > (typed ? 2L * maxBytes : maxBytes)) {
      throw Refusal.tooLarge(refusal);
    }
    byte[] bytes = part.bytes();
    if (typed) {
      // This charset leaves every other byte as it is.
      bytes = new String(bytes, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1);
    }
    if (bytes.length > maxBytes) {
      throw Refusal.tooLarge(refusal);
    }
    return bytes;
  }

  private static Language language(String chosen, String fileName) {
    if (chosen.isEmpty()) {
      return Languages.byFileName(fileName).orElseGet(Languages::java);
    }
    String known = Languages.all().stream().map(Language::id).collect(Collectors.joining(", "));
    return Languages.byId(chosen)
        .orElseThrow(
            () -> Refusal.invalid("submission.unknown-language", SafeText.of(chosen, 40), known));
  }
}
