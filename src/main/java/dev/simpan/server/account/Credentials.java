package dev.simpan.server.account;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A name and a password as they were sent. */
public record Credentials(String username, String password) {
  private static final Pattern USERNAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_.@-]{1,39}");

  /** macOS may send Korean decomposed, so both are composed before they are compared. */
  public Credentials(@Nullable String username, @Nullable String password) {
    this.username = composed(username).strip();
    this.password = composed(password);
  }

  boolean hasValidUsername() {
    return USERNAME.matcher(username).matches();
  }

  @Override
  public String toString() {
    return "Credentials[" + username + "]";
  }

  private static String composed(@Nullable String text) {
    return Normalizer.normalize(requireNonNullElse(text, ""), Normalizer.Form.NFC);
  }
}
