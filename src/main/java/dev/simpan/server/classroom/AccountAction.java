package dev.simpan.server.classroom;

import dev.simpan.server.web.Refusal;
import java.util.stream.Stream;

/** A change to what an account may do. */
enum AccountAction {
  APPOINT("admin = true"),
  DISMISS("admin = false"),
  DISABLE("disabled = true"),
  ENABLE("disabled = false");

  private final String assignment;

  AccountAction(String assignment) {
    this.assignment = assignment;
  }

  static AccountAction named(String name) {
    return Stream.of(values())
        .filter(action -> action.name().equals(name))
        .findFirst()
        .orElseThrow(() -> Refusal.invalid("web.malformed"));
  }

  String assignment() {
    return assignment;
  }
}
