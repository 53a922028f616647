package dev.simpan.core.problem.statement;

/**
 * Characters that steer the Markdown parser where it has no hook. They are put into the source and
 * taken out of the HTML again, so one that lands in code or in a formula does no harm.
 */
final class MarkdownMasks {
  /** A bar that ends no cell. */
  static final char BAR = '\uFDD0';

  /** A less-than sign that begins no tag. */
  static final char LESS_THAN = '\uFDD1';

  /** A line end that begins no block. */
  static final char LINE_END = '\uFDD2';

  /** Whitespace to the rules of emphasis, and nothing to the reader. */
  static final char SPACE = '\u2000';

  /** Punctuation to the rules of emphasis, and nothing to the reader. */
  static final char PUNCTUATION = '\u0387';

  private MarkdownMasks() {}

  /** Three masks are not characters, and Unicode holds each of the other two equal to another. */
  static String without(String source) {
    return source
        .replaceAll("[" + BAR + LESS_THAN + LINE_END + "]", "\uFFFD")
        .replace(SPACE, '\u2002')
        .replace(PUNCTUATION, '\u00B7');
  }

  static String lift(String html) {
    return html.replace(BAR, '|')
        .replace(LINE_END, '\n')
        .replace(String.valueOf(LESS_THAN), "&lt;")
        .replaceAll("[" + SPACE + PUNCTUATION + "]", "");
  }
}
