package dev.simpan.core.language.jvm;

import dev.simpan.core.language.SourceFile;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.text.SafeText;

/**
 * One error of javac.
 *
 * @param code javac's key for it, such as {@code compiler.err.doesnt.exist}
 * @param offset in the file's text, or negative if the error has no place
 */
record JavacError(String code, String file, int offset, String message) {
  /** A source that lost its line breaks is one huge line. Only this much around an error shows. */
  private static final int CONTEXT = 100;

  SourceMark mark(String text) {
    int at = offsetIn(text);
    return new SourceMark(
        SourceFile.lineAt(text, at), at - lineStart(text, at) + 1, SafeText.of(message));
  }

  /** As javac prints it: the place and the summary, the line, a caret, then any details. */
  String render(String text) {
    if (offset < 0 || text.isEmpty()) {
      return "error: " + message + "\n";
    }
    int at = offsetIn(text);
    int lineStart = lineStart(text, at);
    int lineBreak = text.indexOf('\n', at);
    int lineEnd = lineBreak < 0 ? text.length() : lineBreak;
    int from = Math.max(lineStart, at - CONTEXT);
    int to = Math.min(lineEnd, at + CONTEXT);
    String before = (from > lineStart ? SafeText.ELLIPSIS : "") + text.substring(from, at);
    String after = text.substring(at, to) + (to < lineEnd ? SafeText.ELLIPSIS : "");
    String[] summaryAndDetails = message.split("\n", 2);
    return "%s:%d: error: %s\n%s%s\n%s^\n%s"
        .formatted(
            file,
            SourceFile.lineAt(text, at),
            summaryAndDetails[0],
            before,
            after,
            blanksAsWideAs(before),
            summaryAndDetails.length > 1 ? summaryAndDetails[1] + "\n" : "");
  }

  private int offsetIn(String text) {
    return Math.max(0, Math.min(offset, text.length() - 1));
  }

  private static int lineStart(String text, int at) {
    return text.lastIndexOf('\n', at - 1) + 1;
  }

  private static String blanksAsWideAs(String text) {
    return text.replaceAll("[^\\t\\p{IsHangul}]", " ").replaceAll("\\p{IsHangul}", "  ");
  }
}
