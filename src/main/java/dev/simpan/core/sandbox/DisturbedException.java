package dev.simpan.core.sandbox;

import dev.simpan.core.text.Message;

/** Something outside the box spoiled a run, so its result says nothing about the program. */
final class DisturbedException extends Exception {
  private final transient Message reason;

  DisturbedException(Message reason) {
    super(reason.key());
    this.reason = reason;
  }

  Message reason() {
    return reason;
  }
}
