package dev.simpan.boxed.ctd;

/** Shows a piece of a program or an input, of any length and with any bytes, in a short line. */
final class CtdExcerpt {
  static final int LENGTH = 40;

  private CtdExcerpt() {}

  static String quoted(String bytes) {
    return '"' + of(bytes) + '"';
  }

  static String of(String bytes) {
    var shown = new StringBuilder();
    for (int i = 0; i < Math.min(bytes.length(), LENGTH); i++) {
      char next = bytes.charAt(i);
      switch (next) {
        case '\n' -> shown.append("\\n");
        case '\r' -> shown.append("\\r");
        case '\t' -> shown.append("\\t");
        default ->
            shown.append(
                next < ' ' || next > '~' ? "\\%03o".formatted((int) next) : String.valueOf(next));
      }
    }
    return bytes.length() > LENGTH ? shown + "..." : shown.toString();
  }
}
