package dev.simpan.server.web;

/** Who is asking. Each role may do all that those before it may. */
public enum Role {
  VISITOR,
  LEARNER,
  /** Teaches some course. What they may do with one course or problem is asked apart. */
  TEACHER,
  ADMIN;

  /** The role of an account that teaches no course. */
  public static Role of(boolean admin) {
    return admin ? ADMIN : LEARNER;
  }
}
