package dev.simpan.server.account;

import dev.simpan.server.database.RandomSecrets;
import dev.simpan.server.web.Refusal;
import io.quarkus.elytron.security.common.BcryptUtil;
import java.text.Normalizer;
import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;

/** The rule for passwords, and their hashes. */
public final class Passwords {
  private static final int MIN_LENGTH = 8;
  private static final int MAX_LENGTH = 200;

  /** Almost 60 random bits. */
  private static final int GENERATED_LENGTH = 12;

  /**
   * A slow hash guards a password that could be guessed. A generated one cannot, so it gets
   * bcrypt's least cost, and a whole roster is hashed within a second or two.
   */
  private static final int GENERATED_COST = 4;

  private Passwords() {}

  /** A password to store, with its text to hand to its owner. */
  public record Fresh(String text, String hash) {
    @Override
    public String toString() {
      return "Fresh[]";
    }
  }

  public static Fresh generate() {
    String text = RandomSecrets.random(GENERATED_LENGTH);
    return new Fresh(text, BcryptUtil.bcryptHash(condensed(text), GENERATED_COST));
  }

  /** A password that a person picked, or a refusal that names the rule. */
  public static Fresh chosen(String text) {
    String password = composed(text);
    if (password.length() < MIN_LENGTH || password.length() > MAX_LENGTH) {
      throw Refusal.invalid("account.bad-password", MIN_LENGTH, MAX_LENGTH);
    }
    return new Fresh(password, hash(password));
  }

  static String hash(String password) {
    return BcryptUtil.bcryptHash(condensed(password));
  }

  static boolean matches(String password, String hash) {
    return BcryptUtil.matches(condensed(password), hash);
  }

  /** bcrypt reads only 72 bytes, which is 24 Korean letters. */
  private static String condensed(String password) {
    return Base64.getEncoder().encodeToString(DigestUtils.sha256(composed(password)));
  }

  private static String composed(String password) {
    return Normalizer.normalize(password, Normalizer.Form.NFC);
  }
}
