package dev.simpan.core.format;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;

/** A format's text is wrong at a line and column, both counted from 1. */
public final class FormatException extends Exception {
  private static final long serialVersionUID = 1;

  private final int line;
  private final int column;
  private final transient Message reason;

  FormatException(int line, int column, Message reason) {
    super(line + ":" + column + ": " + UiLanguage.ENGLISH.say(reason));
    this.line = line;
    this.column = column;
    this.reason = reason;
  }

  public int line() {
    return line;
  }

  public int column() {
    return column;
  }

  public Message reason() {
    return reason;
  }
}
