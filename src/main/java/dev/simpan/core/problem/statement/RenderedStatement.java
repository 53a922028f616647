package dev.simpan.core.problem.statement;

/** A statement as a page shows it. */
public sealed interface RenderedStatement {
  /**
   * Sanitised HTML without the title or the samples. A formula is its TeX in a span of class {@code
   * math inline} or {@code math display}.
   */
  record Html(String html) implements RenderedStatement {}

  /** A statement that exists only as a PDF. */
  record Pdf(String url) implements RenderedStatement {}
}
