package dev.simpan.server.account;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** A name and a password as they were sent. */
record Credentials(String username, String password) {
  Credentials(@Nullable String username, @Nullable String password) {
    // macOS may send Korean decomposed.
    this.username =
        Normalizer.normalize(requireNonNullElse(username, ""), Normalizer.Form.NFC).strip();
    this.password = requireNonNullElse(password, "");
  }

  boolean hasValidUsername() {
    return AccountNames.isUsername(username);
  }

  @Override
  public String toString() {
    return "Credentials[" + username + "]";
  }
}
