package dev.simpan.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.server.database.PlainJson;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/**
 * Keeps new passwords and tokens for a while, so that the page that shows them can be loaded again,
 * from any web node. They are encrypted with a key made from the sign-in's cookie. The database has
 * only that cookie's hash, so neither it nor a backup can tell them, and they end with the sign-in.
 */
@Singleton
public class Handouts {
  public static final int LIFETIME_MINUTES = 60;

  private static final int NONCE_BYTES = 12;
  private static final int TAG_BITS = 128;
  private static final SecureRandom RANDOM = new SecureRandom();

  private final Sql sql;
  private final SignInCookie cookie;

  Handouts(Sql sql, SignInCookie cookie) {
    this.sql = sql;
    this.cookie = cookie;
  }

  /**
   * Keeps it for the current sign-in.
   *
   * @param subject what it is, so that no page can show another page's secret as its own
   * @return its number, which is no secret
   */
  public long keep(String subject, Object content) {
    sql.execute("delete from handout where expires_at < now()");
    byte[] nonce = new byte[NONCE_BYTES];
    RANDOM.nextBytes(nonce);
    return sql.first(
            """
            insert into handout (token_id, subject, nonce, sealed, expires_at)
            select id, ?, ?, ?, now() + ? * interval '1 minute' from token where hash = ? returning id
            """,
            row -> row.getLong(1),
            subject,
            nonce,
            crypt(Cipher.ENCRYPT_MODE, nonce, PlainJson.write(content).getBytes(UTF_8)),
            LIFETIME_MINUTES,
            Tokens.hash(signIn()))
        .orElseThrow(Handouts::signedOut);
  }

  /** The subject of an account's new password. */
  public static String passwordOf(long accountId) {
    return "password of " + accountId;
  }

  /** Empty if it has expired, or is another sign-in's. */
  public <T> Optional<T> read(long id, String subject, Class<T> type) {
    return sql.first(
            """
            select nonce, sealed from handout h join token on token.id = token_id
            where h.id = ? and subject = ? and hash = ? and h.expires_at > now()
            """,
            row -> crypt(Cipher.DECRYPT_MODE, row.getBytes("nonce"), row.getBytes("sealed")),
            id,
            subject,
            Tokens.hash(signIn()))
        .map(json -> PlainJson.read(new String(json, UTF_8), type));
  }

  private byte[] crypt(int mode, byte[] nonce, byte[] input) {
    byte[] key = new HmacUtils(HmacAlgorithms.HMAC_SHA_256, signIn()).hmac("handout");
    try {
      var cipher = Cipher.getInstance("AES/GCM/NoPadding");
      cipher.init(mode, new SecretKeySpec(key, "AES"), new GCMParameterSpec(TAG_BITS, nonce));
      return cipher.doFinal(input);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  private String signIn() {
    return cookie.current().orElseThrow(Handouts::signedOut);
  }

  private static Refusal signedOut() {
    return new Refusal(Response.Status.UNAUTHORIZED, "account.token-needed");
  }
}
