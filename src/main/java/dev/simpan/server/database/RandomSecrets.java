package dev.simpan.server.database;

import java.security.SecureRandom;

/** Random passwords and tokens. */
public final class RandomSecrets {
  /** Without the letters that people misread when they copy from paper. */
  private static final String ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789";

  private static final SecureRandom RANDOM = new SecureRandom();

  private RandomSecrets() {}

  /** Each character carries almost 5 bits. */
  public static String random(int length) {
    var secret = new StringBuilder();
    RANDOM.ints(length, 0, ALPHABET.length()).forEach(i -> secret.append(ALPHABET.charAt(i)));
    return secret.toString();
  }
}
