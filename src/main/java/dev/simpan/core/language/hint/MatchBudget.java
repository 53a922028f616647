package dev.simpan.core.language.hint;

/**
 * Bounds the work of regular expressions, by counting the characters that they read. They run in
 * the judge itself, on text that anyone can write. Unlike a timer, a count always ends alike.
 */
final class MatchBudget {
  /** Thrown through the matcher. */
  static final class SpentException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private int readsLeft;

  MatchBudget(int reads) {
    this.readsLeft = reads;
  }

  CharSequence metered(String text) {
    return new CharSequence() {
      @Override
      public char charAt(int index) {
        if (--readsLeft < 0) {
          throw new SpentException();
        }
        return text.charAt(index);
      }

      @Override
      public int length() {
        return text.length();
      }

      @Override
      public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
      }

      @Override
      public String toString() {
        return text;
      }
    };
  }
}
