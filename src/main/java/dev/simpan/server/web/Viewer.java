package dev.simpan.server.web;

/** The person behind a request. */
public record Viewer(long id, String name, Role role) {
  /** Someone who has not signed in. No account has this id. */
  public static final Viewer VISITOR = new Viewer(0, "", Role.VISITOR);

  public boolean signedIn() {
    return role != Role.VISITOR;
  }

  public boolean admin() {
    return role == Role.ADMIN;
  }
}
