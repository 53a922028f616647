package dev.simpan.server.web;

/** Who is asking. Each role may do all that those before it may. */
public enum Role {
  VISITOR,
  LEARNER,
  ADMIN;

  /** The role of an account. */
  public static Role of(boolean admin) {
    return admin ? ADMIN : LEARNER;
  }
}
