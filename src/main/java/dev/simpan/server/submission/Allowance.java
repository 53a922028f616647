package dev.simpan.server.submission;

import dev.simpan.server.database.Sql;
import dev.simpan.server.web.RateLimit;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;

/** How much of the judge one person may use. Submissions and runs count together. */
@Singleton
@Transactional(Transactional.TxType.MANDATORY)
public class Allowance {
  private static final int PER_MINUTE = 30;
  private static final int MAX_WAITING = 10;

  /** Nobody knows when a place will be free, so this is only a fair time to ask again. */
  private static final int RETRY_SECONDS = 5;

  private final RateLimit rate = new RateLimit(PER_MINUTE, "submission.too-often");
  private final Sql sql;

  Allowance(Sql sql) {
    this.sql = sql;
  }

  /**
   * Counts one more piece of work, or refuses it.
   *
   * @return how many its author has waiting. Put it that far back in the queue, so users take turns
   */
  public long take(Viewer author) {
    if (RateLimit.ON) {
      // Requests that arrive together must not all see the last free place.
      sql.execute("select 1 from account where id = ? for no key update", author.id());
    }
    long waiting =
        sql.number("select count(*) from awaited_work where account_id = ?", author.id());
    if (RateLimit.ON && waiting >= MAX_WAITING) {
      throw Refusal.tooMany(RETRY_SECONDS, "submission.too-many-waiting", MAX_WAITING);
    }
    rate.take(author.id());
    return waiting;
  }
}
