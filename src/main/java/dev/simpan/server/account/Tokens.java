package dev.simpan.server.account;

import dev.simpan.server.database.RandomSecrets;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Issues, recognises and revokes tokens. */
@ApplicationScoped
@Transactional
public class Tokens {
  static final Duration BROWSER_LIFETIME = Duration.ofDays(14);
  private static final int LENGTH = 48;
  private static final int MAX_LISTED = 200;

  private final Sql sql;

  Tokens(Sql sql) {
    this.sql = sql;
  }

  String issueForBrowser(Viewer owner) {
    Token.delete("accountId = ?1 and expiresAt < ?2", owner.id(), Instant.now());
    var token = new Token();
    token.kind = Token.Kind.BROWSER;
    token.expiresAt = Instant.now().plus(BROWSER_LIFETIME);
    return issue(owner, token);
  }

  String issueForApi(Viewer owner, @Nullable String name) {
    var token = new Token();
    token.kind = Token.Kind.API;
    token.name = AccountNames.label(name);
    return issue(owner, token);
  }

  /** Every request asks, so this is one plain query with no transaction around it. */
  @Transactional(Transactional.TxType.SUPPORTS)
  Optional<Viewer> owner(String secret, Token.Kind kind, String address) {
    return sql.first(
        """
        select a.id, username, display_name, admin, token.id as sign_in,
          (select bool_or(role = 'TEACHER') from membership where account_id = a.id) as teaches
        from account a join token on account_id = a.id
        where hash = ? and kind = ? and (expires_at is null or expires_at > now()) and not disabled
        """,
        row ->
            new Viewer(
                row.getLong("id"),
                row.getString("username"),
                row.getString("display_name"),
                row.getBoolean("teaches") && !row.getBoolean("admin")
                    ? Role.TEACHER
                    : Role.of(row.getBoolean("admin")),
                /* inACourse= */ row.getObject("teaches") != null,
                new Viewer.Place(address, row.getLong("sign_in"))),
        hash(secret),
        kind.name());
  }

  /** The newest first. */
  List<Token> apiTokensOf(Viewer owner) {
    return Token.<Token>find(
            "accountId = ?1 and kind = ?2 order by id desc", owner.id(), Token.Kind.API)
        .page(0, MAX_LISTED)
        .list();
  }

  void revoke(String secret) {
    Token.delete("hash", hash(secret));
  }

  void revoke(Viewer owner, long id) {
    Token.delete("accountId = ?1 and id = ?2", owner.id(), id);
  }

  void revokeAll(Viewer owner) {
    Token.delete("accountId", owner.id());
  }

  private static String issue(Viewer owner, Token token) {
    String secret = RandomSecrets.random(LENGTH);
    token.accountId = owner.id();
    token.hash = hash(secret);
    token.persist();
    return secret;
  }

  /** A token is long and random, so a fast hash is enough. */
  static String hash(String secret) {
    return DigestUtils.sha256Hex(secret);
  }
}
