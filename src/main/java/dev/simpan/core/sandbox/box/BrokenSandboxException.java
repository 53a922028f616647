package dev.simpan.core.sandbox.box;

import dev.simpan.core.text.Message;

/** The sandbox can run nothing reliably until it is opened again, whatever it is asked to run. */
public final class BrokenSandboxException extends SandboxException {
  public BrokenSandboxException(Message reason, Throwable cause) {
    super(reason, cause);
  }
}
