package dev.simpan.server.web;

/**
 * The person behind a request. What their role allows is decided in {@code server.access}. The name
 * is their username; the display name may be empty.
 *
 * @param inACourse whether they are a member of any, in whatever role
 */
public record Viewer(long id, String name, String displayName, Role role, boolean inACourse) {
  /** Someone who has not signed in. No account has this id. */
  public static final Viewer VISITOR = new Viewer(0, "", "", Role.VISITOR, false);

  public boolean signedIn() {
    return role != Role.VISITOR;
  }
}
