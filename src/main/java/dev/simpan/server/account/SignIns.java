package dev.simpan.server.account;

import dev.simpan.server.web.RateLimit;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.WebConfig;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.Locale;
import java.util.Optional;

/** Checks passwords, and limits how fast they can be guessed. */
@Singleton
class SignIns {
  private static final int FAILURES_PER_MINUTE = 10;

  private final RateLimit failures;
  private final RequestContext context;

  SignIns(RequestContext context, WebConfig config) {
    this.failures = new RateLimit(config, FAILURES_PER_MINUTE, "account.too-many-tries");
    this.context = context;
  }

  /**
   * A classroom shares one address, so failures count against an account and address together. They
   * are guesses at one password, so a reset lifts the block, whichever process made it.
   */
  private record Guesser(String username, String passwordHash, String address) {}

  Viewer signIn(Credentials credentials) {
    Account account =
        verify(credentials)
            .orElseThrow(() -> new Refusal(Response.Status.UNAUTHORIZED, "account.wrong-password"));
    if (account.disabled) {
      throw new Refusal(Response.Status.FORBIDDEN, "account.disabled");
    }
    return account.asViewer();
  }

  /** So that whoever finds a computer signed in cannot take the account. */
  void confirm(Viewer viewer, String password) {
    if (verify(new Credentials(viewer.name(), password)).isEmpty()) {
      throw Refusal.invalid("account.wrong-current-password");
    }
  }

  private Optional<Account> verify(Credentials credentials) {
    if (!credentials.hasValidUsername()) {
      return Optional.empty();
    }
    var named =
        QuarkusTransaction.joiningExisting().call(() -> Account.named(credentials.username()));
    String username = named.map(account -> account.username).orElse(credentials.username());
    String hash = named.map(account -> account.passwordHash).orElse("");
    var guesser = new Guesser(username.toLowerCase(Locale.ROOT), hash, context.address());
    failures.check(guesser);
    var verified =
        named.filter(account -> Passwords.matches(credentials.password(), account.passwordHash));
    if (verified.isEmpty()) {
      failures.take(guesser);
    } else {
      // Guesses sent all at once pass the first check together.
      failures.check(guesser);
    }
    return verified;
  }
}
