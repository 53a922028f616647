package dev.simpan.core.format.model;

import dev.simpan.core.text.Message;

/** A formula has no value on this input, or the work allowed is used up. */
public final class FormulaFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Message reason;

  public FormulaFailure(Message reason) {
    super(reason.key(), null, false, false);
    this.reason = reason;
  }

  public Message reason() {
    return reason;
  }
}
