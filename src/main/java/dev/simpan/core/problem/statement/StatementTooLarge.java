package dev.simpan.core.problem.statement;

import dev.simpan.core.text.Message;

/** Ends a rendering that has passed a limit. Unchecked, since it leaves through libraries' code. */
final class StatementTooLarge extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Message reason;

  StatementTooLarge(String messageKey, int limit) {
    super(messageKey, null, false, false);
    this.reason = Message.of(messageKey, limit);
  }

  Message reason() {
    return reason;
  }
}
