package dev.simpan.server.account;

import dev.simpan.server.database.Secrets;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.Optional;

/** Makes accounts and checks passwords. Hashing is slow, so it holds no transaction open. */
@Singleton
public class Accounts {
  private static final String FIRST_ADMIN = "admin";
  private static final int FIRST_PASSWORD_LENGTH = 16;

  private final Sql sql;

  Accounts(Sql sql) {
    this.sql = sql;
  }

  Viewer signUp(Credentials credentials) {
    if (!credentials.hasValidUsername()) {
      throw Refusal.invalid("account.bad-username");
    }
    Passwords.requireAcceptable(credentials.password());
    return create(credentials, Role.LEARNER)
        .orElseThrow(() -> Refusal.conflict("account.taken", credentials.username()));
  }

  Viewer signIn(Credentials credentials) {
    return find(credentials)
        .filter(account -> Passwords.matches(credentials.password(), account.passwordHash))
        .orElseThrow(() -> new Refusal(Response.Status.UNAUTHORIZED, "account.wrong-password"))
        .asViewer();
  }

  /**
   * Makes the account {@code admin} in a database that has no admin.
   *
   * @return its password, if it was made now with a random one
   */
  public Optional<String> createFirstAdmin(Optional<String> chosenPassword) {
    if (QuarkusTransaction.joiningExisting().call(() -> Account.count("admin", true)) > 0) {
      return Optional.empty();
    }
    String password = chosenPassword.orElseGet(() -> Secrets.random(FIRST_PASSWORD_LENGTH));
    return create(new Credentials(FIRST_ADMIN, password), Role.ADMIN)
        .filter(admin -> chosenPassword.isEmpty())
        .map(admin -> password);
  }

  private Optional<Account> find(Credentials credentials) {
    return credentials.hasValidUsername()
        ? QuarkusTransaction.joiningExisting().call(() -> Account.named(credentials.username()))
        : Optional.empty();
  }

  /** Empty if the name is taken. */
  private Optional<Viewer> create(Credentials credentials, Role role) {
    return sql.first(
        """
        insert into account (username, password_hash, admin) values (?, ?, ?)
        on conflict do nothing returning id
        """,
        row -> new Viewer(row.getLong(1), credentials.username(), role),
        credentials.username(),
        Passwords.hash(credentials.password()),
        role == Role.ADMIN);
  }
}
