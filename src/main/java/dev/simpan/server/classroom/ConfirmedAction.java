package dev.simpan.server.classroom;

/** What an admin does to an account only after confirming it. */
public enum ConfirmedAction {
  APPOINT,
  DISMISS,
  DISABLE,
  ENABLE,
  RESET,
  DELETE;

  /** The last part of the route that does it. */
  public String route() {
    return switch (this) {
      case APPOINT, DISMISS, DISABLE, ENABLE -> "standing";
      case RESET -> "password";
      case DELETE -> "delete";
    };
  }
}
