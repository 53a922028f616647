package dev.simpan.server.web.posting;

import dev.simpan.server.database.RandomSecrets;
import dev.simpan.server.web.Viewer;
import io.quarkus.qute.TemplateExtension;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The hidden field that the tag {@code stamp} puts into a form. A random part tells this showing of
 * the form from any other.
 *
 * @param account whom it was shown to, or a visitor's id if that is not known
 * @param page where it can be fetched again; empty in a part that came as an event
 */
record FormStamp(long account, String page) {
  static final String FIELD = "stamp";

  private static final int NONCE_LENGTH = 20;
  private static final Pattern WRITTEN = Pattern.compile("\\w+ (\\d{1,18}) ([!-~]{0,4096})");

  static Optional<FormStamp> parse(String field) {
    var parts = WRITTEN.matcher(field);
    return parts.matches()
        ? Optional.of(new FormStamp(Long.parseLong(parts.group(1)), parts.group(2)))
        : Optional.empty();
  }

  @TemplateExtension(namespace = "stamp")
  static String nonce() {
    return RandomSecrets.random(NONCE_LENGTH);
  }

  /** Whether what was typed into the form may be sent as, or shown to, this viewer. */
  boolean fits(Viewer viewer) {
    return account == Viewer.VISITOR.id() || account == viewer.id();
  }
}
