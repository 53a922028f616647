package dev.simpan.core.problem;

import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;

/** The source of a statement in one language. */
public record Statement(String language, Format format, Path file) {
  /** Its groups are the language, if there is one, and the extension. */
  public static final Pattern FILE_NAME =
      Pattern.compile("problem(?:\\.([a-z]{2,3}(?:-[A-Za-z]{2})?))?\\.(md|tex|pdf)");

  /** Where its pictures are. */
  public Path folder() {
    return Objects.requireNonNull(file.getParent());
  }

  /** In order of preference, where a language has several. */
  public enum Format {
    MARKDOWN("md"),
    LATEX("tex"),
    PDF("pdf");

    private final String extension;

    Format(String extension) {
      this.extension = extension;
    }

    public String extension() {
      return extension;
    }
  }
}
