package dev.simpan.server.account;

import dev.simpan.server.database.Secrets;
import dev.simpan.server.web.Viewer;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/** Issues, recognises and revokes tokens. */
@ApplicationScoped
@Transactional
public class Tokens {
  static final Duration BROWSER_LIFETIME = Duration.ofDays(14);
  private static final int LENGTH = 48;

  String issue(Viewer owner, Token.Kind kind) {
    Token.delete("accountId = ?1 and expiresAt < ?2", owner.id(), Instant.now());
    String secret = Secrets.random(LENGTH);
    var token = new Token();
    token.accountId = owner.id();
    token.hash = hash(secret);
    token.kind = kind;
    token.expiresAt = kind == Token.Kind.BROWSER ? Instant.now().plus(BROWSER_LIFETIME) : null;
    token.persist();
    return secret;
  }

  Optional<Viewer> owner(String secret, Token.Kind kind) {
    return Account.<Account>find(
            """
            select a from Account a join Token t on t.accountId = a.id
            where t.hash = ?1 and t.kind = ?2 and (t.expiresAt is null or t.expiresAt > ?3)
            """,
            hash(secret),
            kind,
            Instant.now())
        .firstResultOptional()
        .map(Account::asViewer);
  }

  void revoke(String secret) {
    Token.delete("hash", hash(secret));
  }

  /** A token is long and random, so a fast hash is enough. */
  private static String hash(String secret) {
    return DigestUtils.sha256Hex(secret);
  }
}
