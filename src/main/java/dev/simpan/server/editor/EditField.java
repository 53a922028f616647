package dev.simpan.server.editor;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.server.database.Blobs;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.web.Refusal;

/**
 * A form's field for one part. The form sends back what it has seen, so that only what was typed is
 * saved, and never over what someone else has typed since.
 *
 * @param stored the part's hash, or a dash where there is no such part yet
 * @param editable false for what is too long, or no text. Its text is then only its start
 */
public record EditField(Part part, String stored, String text, boolean editable) {
  private static final String ABSENT = "-";
  private static final int NAME_DIGITS = 12;

  /** What a form says of a field in its hidden {@code seen}. */
  record Seen(Part part, String stored, String shown) {
    static Seen parse(String value) {
      String[] words = value.split(" ", 3);
      if (words.length < 3) {
        throw Refusal.invalid("web.malformed");
      }
      return new Seen(Part.parse(words[2]), words[0], words[1]);
    }
  }

  /** Shows {@code otherwise} for a part that is not there. That is saved only if it is changed. */
  static EditField of(ProblemParts parts, Part part, String otherwise, int maxBytes) {
    Blobs.Excerpt text =
        parts.has(part) ? parts.excerpt(part, maxBytes) : new Blobs.Excerpt(otherwise, false);
    return new EditField(
        part,
        versionOf(parts, part),
        asTyped(text.text()),
        !text.cut() && !text.text().contains("␀"));
  }

  static String versionOf(ProblemParts parts, Part part) {
    return requireNonNullElse(parts.hash(part), ABSENT);
  }

  /** The field once this text has been saved. */
  static EditField saved(Part part, String text) {
    return new EditField(part, text.isEmpty() ? ABSENT : ProblemParts.hashOf(text), text, true);
  }

  /** With the line ends that a text area has. */
  static String asTyped(String text) {
    return text.replaceAll("\r\n?", "\n");
  }

  static String nameOf(Part part) {
    return "part-" + ProblemParts.hashOf(part.key()).substring(0, NAME_DIGITS);
  }

  public String name() {
    return nameOf(part);
  }

  public String seen() {
    return stored + " " + ProblemParts.hashOf(text) + " " + part.key();
  }

  public boolean exists() {
    return !stored.equals(ABSENT);
  }
}
