package dev.simpan.server.explanation;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jboss.logging.Logger;

/** Puts the search for a submission first while somebody waits for it on this node. */
@Singleton
class WatchedSearches {
  private static final Logger LOG = Logger.getLogger(WatchedSearches.class);

  private final SearchStore searches;
  private final Map<Long, Integer> watchers = new ConcurrentHashMap<>();

  /** A watch can end on the event loop, which must not wait for the database. */
  private final ExecutorService departures = Executors.newSingleThreadExecutor();

  WatchedSearches(SearchStore searches) {
    this.searches = searches;
  }

  Watcher open(long submissionId) {
    return new Watcher(submissionId);
  }

  @PreDestroy
  void stop() {
    departures.shutdownNow();
  }

  /** One open page, or one API call that waits. */
  final class Watcher {
    private final long submissionId;
    private boolean counted;
    private boolean gone;

    private Watcher(long submissionId) {
      this.submissionId = submissionId;
    }

    /**
     * Call it with each report that they are shown, since there is no search before the verdict.
     */
    ExplanationReport sees(ExplanationReport report) {
      if (!report.ended() && report.verdict() != null && count()) {
        searches.lift(submissionId, true);
      }
      return report;
    }

    private synchronized boolean count() {
      if (!counted && !gone) {
        counted = true;
        watchers.merge(submissionId, 1, Integer::sum);
      }
      return !gone;
    }

    synchronized void leave() {
      gone = true;
      if (counted
          && watchers.computeIfPresent(submissionId, (id, all) -> all > 1 ? all - 1 : null) == null
          && !departures.isShutdown()) {
        departures.execute(this::lowerUnlessWatchedAgain);
      }
    }

    private void lowerUnlessWatchedAgain() {
      try {
        searches.lift(submissionId, watchers.containsKey(submissionId));
      } catch (RuntimeException e) {
        LOG.debug("A search keeps its place at the front", e);
      }
    }
  }
}
