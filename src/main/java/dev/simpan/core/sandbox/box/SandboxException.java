package dev.simpan.core.sandbox.box;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A fault of the judge or its host, never of the program in the box. */
public sealed class SandboxException extends RuntimeException permits BrokenSandboxException {
  private final transient Message reason;

  public SandboxException(Message reason) {
    this(reason, null);
  }

  SandboxException(Message reason, @Nullable Throwable cause) {
    super(UiLanguage.ENGLISH.say(reason), cause);
    this.reason = reason;
  }

  public static SandboxException of(IOException cause) {
    return new SandboxException(Message.of("sandbox.io", cause), cause);
  }

  /** The cause, and the fix where one is known. */
  public Message reason() {
    return reason;
  }
}
