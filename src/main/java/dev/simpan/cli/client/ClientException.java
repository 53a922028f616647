package dev.simpan.cli.client;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;

/** Why a command could not get what it wanted from the server. It is shown in one line. */
final class ClientException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Message reason;
  private final boolean passing;

  ClientException(String key, Object... arguments) {
    this(Message.of(key, arguments), /* passing= */ false);
  }

  ClientException(Message reason, boolean passing) {
    super(UiLanguage.ENGLISH.say(reason));
    this.reason = reason;
    this.passing = passing;
  }

  Message reason() {
    return reason;
  }

  /** Whether it may pass by itself, as when the server restarts. */
  boolean passing() {
    return passing;
  }
}
