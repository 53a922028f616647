package dev.simpan.server.web;

/** Who is asking. Each role may do all that those before it may. */
public enum Role {
  VISITOR,
  LEARNER,
  ADMIN
}
