package dev.simpan.core.problem;

import java.nio.file.Path;

/** The source of a statement in one language. */
public record Statement(String language, Format format, Path file) {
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
