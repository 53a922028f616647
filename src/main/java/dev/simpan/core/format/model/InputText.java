package dev.simpan.core.format.model;

import dev.simpan.core.text.Message;
import java.math.BigDecimal;

/** Writes an input: one space between tokens, and none at a line's end. */
public final class InputText {
  private final StringBuilder text = new StringBuilder();

  public void token(Object value) {
    if (value instanceof String word && word.isEmpty()) {
      return;
    }
    if (!text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
      text.append(' ');
    }
    if (value instanceof BigDecimal number && number.scale() == 0 && number.precision() <= 18) {
      text.append(number.longValue());
    } else {
      text.append(Bindings.spell(value));
    }
    if (text.length() > FormatModel.MAX_CHARACTERS) {
      throw new FormulaFailure(Message.of("format.too-much-work"));
    }
  }

  public void endLine() {
    text.append('\n');
  }

  public int length() {
    return text.length();
  }

  public void cutTo(int length) {
    text.setLength(length);
  }

  /** Whether exactly this line was written at that place. */
  public boolean hasLineAt(int start, String line) {
    int end = start + line.length();
    return end < text.length()
        && text.charAt(end) == '\n'
        && text.substring(start, end).equals(line);
  }

  /** An input without lines is written as one empty line. */
  public String finish() {
    return text.isEmpty() ? "\n" : text.toString();
  }
}
