package dev.simpan.server.classroom;

import dev.simpan.server.account.Names;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Listing;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;

/** Finds and changes other people's accounts. */
@Singleton
class Members {
  private static final String SELECT = "select " + Member.COLUMNS + " from account ";

  private final Sql sql;

  Members(Sql sql) {
    this.sql = sql;
  }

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
                  and strpos(lower(concat_ws(' ', username, display_name, section)), lower(?)) > 0
                order by lower(username) limit ?
                """,
            Member::read,
            Names.tidy(cursor),
            Names.tidy(text),
            Listing.FETCH_SIZE),
        Member::username);
  }

  /** Those whose progress counts, of one section or, for the empty string, of all. */
  List<Member> students(String section) {
    return sql.list(
        SELECT
            + """
            where not admin and not disabled and ? in ('', section)
            order by length(section), section, lower(username)
            """,
        Member::read,
        Names.tidy(section));
  }

  /** The shorter first, which puts 2반 before 10반. */
  List<String> sections() {
    return sql.list(
        """
        select section from account where not admin and not disabled and section <> ''
        group by section order by length(section), section
        """,
        row -> row.getString(1));
  }

  void describe(long id, String displayName, String section) {
    sql.execute(
        "update account set display_name = ?, section = ? where id = ?",
        Names.label(displayName),
        Names.label(section),
        id);
  }

  /** Refuses to leave the installation without an admin who can sign in. */
  @Transactional
  void change(long id, Standing standing) {
    // Two admins who remove each other at once must take turns, or each would count the other.
    sql.execute("select from installation for update");
    sql.execute("update account set " + standing.assignment() + " where id = ?", id);
    if (sql.number("select count(*) from account where admin and not disabled") == 0) {
      throw Refusal.conflict("member.last-admin");
    }
    if (standing == Standing.DISABLE) {
      sql.execute("delete from token where account_id = ?", id);
    }
  }
}
