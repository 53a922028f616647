package dev.simpan.server.web;

/**
 * The person behind a request. What their role allows is decided in {@code server.access}. The name
 * is their username; the display name may be empty.
 *
 * @param inACourse whether they are a member of any, in whatever role
 */
public record Viewer(
    long id, String name, String displayName, Role role, boolean inACourse, Place place) {
  /** Someone who has not signed in. No account has this id. */
  public static final Viewer VISITOR = new Viewer(0, "", "", Role.VISITOR);

  /** Where a request comes from: an IP address, and the id of a sign-in or an API token. */
  public record Place(String address, long signIn) {}

  /** For signing in or up, which asks nothing of courses. */
  public Viewer(long id, String name, String displayName, Role role) {
    this(id, name, displayName, role, /* inACourse= */ false, new Place("", 0));
  }

  public boolean signedIn() {
    return role != Role.VISITOR;
  }
}
