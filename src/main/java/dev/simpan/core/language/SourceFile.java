package dev.simpan.core.language;

/**
 * A source as the compiler gets it: tidied, with LF for line ends.
 *
 * @param name a relative path with forward slashes
 */
public record SourceFile(String name, String text) {
  public int lineCount() {
    return (int) text.lines().count();
  }

  /** The number, from 1, of the line that holds the character at this offset. */
  public static int lineAt(String text, int offset) {
    return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
  }
}
