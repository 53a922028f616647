package dev.simpan.server.account;

import dev.simpan.server.web.Refusal;
import io.quarkus.elytron.security.common.BcryptUtil;
import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;

/** The rule for passwords, and their hashes. */
final class Passwords {
  private static final int MIN_LENGTH = 8;
  private static final int MAX_LENGTH = 200;

  private Passwords() {}

  static void requireAcceptable(String password) {
    if (password.length() < MIN_LENGTH || password.length() > MAX_LENGTH) {
      throw Refusal.invalid("account.bad-password", MIN_LENGTH, MAX_LENGTH);
    }
  }

  static String hash(String password) {
    return BcryptUtil.bcryptHash(condensed(password));
  }

  static boolean matches(String password, String hash) {
    return BcryptUtil.matches(condensed(password), hash);
  }

  /** bcrypt reads only 72 bytes, which is 24 Korean letters. */
  private static String condensed(String password) {
    return Base64.getEncoder().encodeToString(DigestUtils.sha256(password));
  }
}
