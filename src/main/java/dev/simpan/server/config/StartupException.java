package dev.simpan.server.config;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;

/** A reason not to start that the person at the terminal can fix. It is shown in one line. */
public final class StartupException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Message reason;

  public StartupException(String key, Object... arguments) {
    this(Message.of(key, arguments));
  }

  public StartupException(Message reason) {
    super(UiLanguage.ENGLISH.say(reason));
    this.reason = reason;
  }

  public Message reason() {
    return reason;
  }
}
