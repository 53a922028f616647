package dev.simpan.server.account;

import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;

/** Replaces a password. It needs nothing but a database, so a command can use it too. */
@Singleton
public class PasswordReset {
  private final Sql sql;

  public PasswordReset(Sql sql) {
    this.sql = sql;
  }

  /** Also ends every sign-in and token of the account, which the old password may have made. */
  public void replace(long accountId, Passwords.Fresh password) {
    sql.execute(
        """
        with ended as (delete from token where account_id = ?)
        update account set password_hash = ? where id = ?
        """,
        accountId,
        password.hash(),
        accountId);
  }

  /** For whoever controls the host: it also lets a disabled account in again. */
  public void recover(String username, Passwords.Fresh password) {
    long id =
        sql.first(
                "update account set disabled = false where lower(username) = lower(?) returning id",
                row -> row.getLong(1),
                AccountNames.tidy(username))
            .orElseThrow(() -> Refusal.notFound("account.no-such-user", username, admins()));
    replace(id, password);
  }

  private String admins() {
    return String.join(
        ", ",
        sql.list("select username from account where admin order by id", row -> row.getString(1)));
  }
}
