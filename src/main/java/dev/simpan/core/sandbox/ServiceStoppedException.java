package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.box.BoxResult;

/** A service met a limit, died, or gave a reply that could not be read. */
public final class ServiceStoppedException extends Exception {
  private final transient BoxResult result;

  ServiceStoppedException(BoxResult result, Exception cause) {
    super("The service ended: " + result.ending(), cause);
    this.result = result;
  }

  public BoxResult result() {
    return result;
  }
}
