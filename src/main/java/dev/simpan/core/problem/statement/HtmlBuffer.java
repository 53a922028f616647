package dev.simpan.core.problem.statement;

/** Collects HTML up to a limit, because a short statement can repeat a long link without end. */
final class HtmlBuffer implements Appendable {
  static final int MAX_LENGTH = 2 << 20;

  private final StringBuilder html = new StringBuilder();

  /** For an element's text, and not for an attribute. */
  static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  @Override
  public Appendable append(CharSequence text) {
    return append(text, 0, text.length());
  }

  @Override
  public Appendable append(CharSequence text, int start, int end) {
    makeRoom(end - start);
    html.append(text, start, end);
    return this;
  }

  @Override
  public Appendable append(char letter) {
    makeRoom(1);
    html.append(letter);
    return this;
  }

  private void makeRoom(int length) {
    if (length > MAX_LENGTH - html.length()) {
      throw new StatementTooLarge("package.page-too-large", MAX_LENGTH >> 20);
    }
  }

  @Override
  public String toString() {
    return html.toString();
  }
}
