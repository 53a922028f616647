package dev.simpan.server.submission;

import dev.simpan.server.database.Sql;
import dev.simpan.server.web.RateLimit;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import dev.simpan.server.web.WebConfig;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;

/** How much of the judge one person may use. Submissions and runs count together. */
@Singleton
@Transactional(Transactional.TxType.MANDATORY)
public class JudgingQuota {
  private static final int PER_MINUTE = 30;
  private static final int MAX_WAITING = 10;

  /** Nobody knows when a place will be free, so this is only a fair time to ask again. */
  private static final int RETRY_SECONDS = 5;

  private final RateLimit rate;
  private final boolean limited;
  private final Sql sql;

  JudgingQuota(Sql sql, WebConfig config) {
    this.rate = new RateLimit(config, PER_MINUTE, "submission.too-often");
    this.limited = config.limitsRates();
    this.sql = sql;
  }

  /**
   * Counts one more piece of work, or refuses it.
   *
   * @return how many its author has waiting. Put it that far back in the queue, so users take turns
   */
  public long take(Viewer author) {
    if (limited) {
      // Requests that arrive together must not all see the last free place.
      sql.execute("select 1 from account where id = ? for no key update", author.id());
    }
    long waiting =
        sql.number("select count(*) from awaited_work where account_id = ?", author.id());
    if (limited && waiting >= MAX_WAITING) {
      throw Refusal.tooMany(RETRY_SECONDS, "submission.too-many-waiting", MAX_WAITING);
    }
    rate.take(author.id());
    return waiting;
  }
}
