package dev.simpan.core.problem.fault;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;

/** A part of a package or an upload cannot do its job. The fault is never a learner's. */
public final class ProblemException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Message reason;

  public ProblemException(String messageKey, Object... arguments) {
    super(UiLanguage.ENGLISH.say(messageKey, arguments));
    this.reason = Message.of(messageKey, arguments);
  }

  public Message reason() {
    return reason;
  }
}
