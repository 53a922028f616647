package dev.simpan.core.sandbox.box;

import dev.simpan.core.text.Message;

/** Something outside the box spoiled a run, so its result says nothing about the program. */
public final class DisturbedException extends Exception {
  private final transient Message reason;

  public DisturbedException(Message reason) {
    super(reason.key());
    this.reason = reason;
  }

  public Message reason() {
    return reason;
  }
}
