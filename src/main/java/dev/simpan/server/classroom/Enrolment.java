package dev.simpan.server.classroom;

import dev.simpan.server.account.PasswordReset;
import dev.simpan.server.account.Passwords;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Gives the students of a roster their accounts. */
@Singleton
class Enrolment {
  private final Sql sql;
  private final PasswordReset reset;

  Enrolment(Sql sql, PasswordReset reset) {
    this.sql = sql;
    this.reset = reset;
  }

  /** What importing does with a student. An admin's account is left alone. */
  public enum Effect {
    CREATE,
    UPDATE,
    ADMIN
  }

  public record Step(Roster.Student student, Effect effect, long accountId) {}

  /** What one student is handed. */
  public record Slip(Roster.Student student, String password) {}

  List<Step> plan(List<Roster.Student> students) {
    return sql.list(
        """
        select place, id, admin
        from unnest(?::text[]) with ordinality as roster(name, place)
          left join account on lower(username) = lower(name)
        order by place
        """,
        row -> new Step(students.get(row.getInt("place") - 1), effect(row), row.getLong("id")),
        (Object) Sql.column(students, Roster.Student::username));
  }

  /**
   * Enrols all or none.
   *
   * @param renewPasswords whether those who have an account get a new password too
   */
  @Transactional
  List<Slip> enrol(List<Roster.Student> students, boolean renewPasswords) {
    // A roster that is sent twice at once must find the accounts of the first time.
    sql.execute("select from installation for update");
    var slips = new ArrayList<Slip>();
    for (Step step : plan(students)) {
      if (step.effect() == Effect.CREATE) {
        slips.add(create(step.student()));
      } else if (step.effect() == Effect.UPDATE) {
        update(step);
        if (renewPasswords) {
          Passwords.Fresh password = Passwords.generate();
          reset.replace(step.accountId(), password);
          slips.add(new Slip(step.student(), password.text()));
        }
      }
    }
    return slips;
  }

  private Slip create(Roster.Student student) {
    Passwords.Fresh password = Passwords.generate();
    int created =
        sql.execute(
            """
            insert into account (username, display_name, section, password_hash, admin)
            values (?, ?, ?, ?, false) on conflict do nothing
            """,
            student.username(),
            student.displayName(),
            student.section(),
            password.hash());
    if (created == 0) {
      throw Refusal.conflict("roster.just-taken", student.username());
    }
    return new Slip(student, password.text());
  }

  /** An empty cell erases nothing. */
  private void update(Step step) {
    sql.execute(
        """
        update account set display_name = coalesce(nullif(?, ''), display_name),
          section = coalesce(nullif(?, ''), section)
        where id = ?
        """,
        step.student().displayName(),
        step.student().section(),
        step.accountId());
  }

  private static Effect effect(ResultSet row) throws SQLException {
    if (row.getObject("id") == null) {
      return Effect.CREATE;
    }
    return row.getBoolean("admin") ? Effect.ADMIN : Effect.UPDATE;
  }
}
