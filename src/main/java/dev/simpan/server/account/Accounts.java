package dev.simpan.server.account;

import dev.simpan.server.database.RandomSecrets;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.RateLimit;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.WebConfig;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes accounts. Hashing is slow, so it holds no transaction open. */
@Singleton
public class Accounts {
  private static final String FIRST_ADMIN = "admin";
  private static final int FIRST_PASSWORD_LENGTH = 16;

  /** For each address, so with room for the typing mistakes of a class that shares one. */
  private static final int WRONG_CODES_PER_MINUTE = 20;

  private final RateLimit wrongCodes;
  private final Sql sql;
  private final RequestContext context;

  Accounts(Sql sql, RequestContext context, WebConfig config) {
    this.wrongCodes = new RateLimit(config, WRONG_CODES_PER_MINUTE, "account.too-many-codes");
    this.sql = sql;
    this.context = context;
  }

  public SignUpPolicy admission() {
    return sql.first(
            "select sign_up, invitation_code from installation",
            row -> new SignUpPolicy(SignUpPolicy.Mode.valueOf(row.getString(1)), row.getString(2)))
        .orElseThrow();
  }

  public void setAdmission(SignUpPolicy admission) {
    sql.execute(
        "update installation set sign_up = ?, invitation_code = ?",
        admission.mode().name(),
        admission.code());
  }

  Viewer signUp(
      Credentials credentials, @Nullable String displayName, @Nullable String invitationCode) {
    admit(invitationCode);
    if (!credentials.hasValidUsername()) {
      throw Refusal.invalid("account.bad-username");
    }
    String label = AccountNames.label(displayName);
    String hash = Passwords.chosen(credentials.password()).hash();
    return create(credentials.username(), label, hash, Role.LEARNER)
        .orElseThrow(() -> Refusal.conflict("account.taken", credentials.username()));
  }

  private void admit(@Nullable String code) {
    SignUpPolicy admission = admission();
    if (admission.mode() == SignUpPolicy.Mode.CLOSED) {
      throw new Refusal(Response.Status.FORBIDDEN, "account.sign-up-closed");
    }
    if (admission.mode() == SignUpPolicy.Mode.INVITED) {
      if (!admission.isCode(code)) {
        wrongCodes.take(context.address());
        throw new Refusal(
            Response.Status.FORBIDDEN,
            context.api() ? "account.code-needed" : "account.wrong-code");
      }
      wrongCodes.check(context.address());
    }
  }

  void rename(Viewer owner, String displayName) {
    sql.execute(
        "update account set display_name = ? where id = ?",
        AccountNames.label(displayName),
        owner.id());
  }

  /**
   * Makes the account {@code admin} in a database that has no admin.
   *
   * @return its password, if it was made now with a random one
   */
  public Optional<String> createFirstAdmin(Optional<String> chosenPassword) {
    if (sql.number("select count(*) from account where admin") > 0) {
      return Optional.empty();
    }
    String password = chosenPassword.orElseGet(() -> RandomSecrets.random(FIRST_PASSWORD_LENGTH));
    return create(FIRST_ADMIN, "", Passwords.hash(password), Role.ADMIN)
        .filter(admin -> chosenPassword.isEmpty())
        .map(admin -> password);
  }

  /** Empty if the name is taken. */
  private Optional<Viewer> create(String username, String displayName, String hash, Role role) {
    return sql.first(
        """
        insert into account (username, display_name, password_hash, admin, self_registered)
        values (?, ?, ?, ?, true) on conflict do nothing returning id
        """,
        row -> new Viewer(row.getLong(1), username, displayName, role),
        username,
        displayName,
        hash,
        role == Role.ADMIN);
  }
}
