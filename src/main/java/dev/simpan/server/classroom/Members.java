package dev.simpan.server.classroom;

import dev.simpan.server.access.SubmissionAccess;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.account.PasswordReset;
import dev.simpan.server.account.Passwords;
import dev.simpan.server.database.Sql;
import dev.simpan.server.roster.Roster;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;

/** Finds and changes other people's accounts. */
@Singleton
class Members {
  private static final String SELECT = "select " + Member.COLUMNS + " from account ";

  /** Those whose progress counts, of the section that is its argument or, for '', of all. */
  static final String STUDENT_OF =
      SubmissionAccess.countsAsLearner() + " and not disabled and ? in ('', section)";

  /** The shorter section first, which puts 2반 before 10반. */
  private static final String STUDENT_ORDER = "length(section), section, lower(username)";

  private final Sql sql;
  private final PasswordReset reset;

  Members(Sql sql, PasswordReset reset) {
    this.sql = sql;
    this.reset = reset;
  }

  /** What an admin types about an account. */
  public record Description(String username, String displayName, String section) {}

  Member get(long id) {
    return sql.first(SELECT + "where id = ?", Member::read, id)
        .orElseThrow(() -> Refusal.notFound("web.not-found"));
  }

  /** By username, those whose username, display name or section holds the text. */
  Listing<Member> search(String text, String cursor) {
    return Listing.of(
        sql.list(
            SELECT
                + """
                where lower(username) > lower(?)
                  and strpos(lower(concat_ws(' ', username, listed_name, section)), lower(?)) > 0
                order by lower(username) limit ?
                """,
            Member::read,
            AccountNames.tidy(cursor),
            AccountNames.tidy(text),
            Listing.FETCH_SIZE),
        Member::username);
  }

  int countStudents(String section) {
    return (int)
        sql.number("select count(*) from account where " + STUDENT_OF, AccountNames.tidy(section));
  }

  List<Member> students(String section, int offset, int limit) {
    return sql.list(
        SELECT + "where %s order by %s offset ? limit ?".formatted(STUDENT_OF, STUDENT_ORDER),
        Member::read,
        AccountNames.tidy(section),
        offset,
        limit);
  }

  /** Unlike an offset, this skips and repeats nobody when accounts come and go meanwhile. */
  List<Member> studentsAfter(String section, Member last, int limit) {
    return sql.list(
        SELECT
            + "where %1$s and (%2$s) > (length(?), ?, lower(?)) order by %2$s limit ?"
                .formatted(STUDENT_OF, STUDENT_ORDER),
        Member::read,
        AccountNames.tidy(section),
        last.section(),
        last.section(),
        last.username(),
        limit);
  }

  List<String> sections() {
    return sql.list(
        """
        select section from account where not admin and not disabled and section <> ''
        group by section order by length(section), section limit ?
        """,
        row -> row.getString(1),
        Roster.MAX_STUDENTS);
  }

  /** A name that is changed here also replaces the one that the account's owner chose. */
  void describe(long id, Description typed) {
    String username = AccountNames.tidy(typed.username());
    if (!AccountNames.isUsername(username)) {
      throw Refusal.invalid("account.bad-username");
    }
    String name = AccountNames.label(typed.displayName());
    int changed =
        sql.execute(
            """
            update account set username = ?, section = ?, roster_name = ?,
              display_name = case when listed_name = ? then display_name else ? end
            where id = ? and not exists (
              select from account other where lower(username) = lower(?) and other.id <> account.id)
            """,
            username,
            AccountNames.label(typed.section()),
            name,
            name,
            name,
            id,
            username);
    if (changed == 0) {
      throw Refusal.conflict("member.taken", username);
    }
  }

  /** Gives the new password. From now on the account is held by whom the admin hands that to. */
  @Transactional
  String resetPassword(long id) {
    Passwords.Fresh password = Passwords.generate();
    reset.replace(id, password);
    sql.execute("update account set self_registered = false where id = ?", id);
    return password.text();
  }

  /** Whether anything that is kept for good names the account. */
  boolean hasWork(long id) {
    return sql.first(
            """
            select from submission where account_id = ?
            union all select from revision where author_id = ?
            union all select from publication where account_id = ? limit 1
            """,
            row -> true,
            id,
            id,
            id)
        .isPresent();
  }

  /** Refuses an account that has work, or that no longer has this username. */
  @Transactional
  void delete(long id, String username) {
    sql.execute("select from installation for update");
    // A submission that is on its way must be either seen or refused.
    sql.execute("select from account where id = ? for update", id);
    if (!get(id).username().equals(username)) {
      throw Refusal.conflict("member.renamed");
    }
    if (hasWork(id)) {
      throw Refusal.conflict("member.has-work");
    }
    sql.execute("delete from token where account_id = ?", id);
    sql.execute("delete from run where account_id = ?", id);
    sql.execute("delete from account where id = ?", id);
    requireAnAdmin();
  }

  /** Refuses to leave the installation without an admin who can sign in. */
  @Transactional
  void change(long id, AccountAction action) {
    // Two admins who remove each other at once must take turns, or each would count the other.
    sql.execute("select from installation for update");
    sql.execute("update account set " + action.assignment() + " where id = ?", id);
    requireAnAdmin();
    if (action == AccountAction.DISABLE) {
      sql.execute("delete from token where account_id = ?", id);
    }
  }

  private void requireAnAdmin() {
    if (sql.number("select count(*) from account where admin and not disabled") == 0) {
      throw Refusal.conflict("member.last-admin");
    }
  }
}
