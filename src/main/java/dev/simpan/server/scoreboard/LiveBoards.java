package dev.simpan.server.scoreboard;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.Course;
import dev.simpan.server.database.Notifications;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * Keeps the scoreboards that are being watched up to date. Their watchers are woken once in each
 * pause at most, however many verdicts come.
 */
@Singleton
class LiveBoards {
  private static final Logger LOG = Logger.getLogger(LiveBoards.class);
  private static final int MAX_FEEDS = 40;
  private static final int PAUSE_MS = 1400;

  /** A stream asks at each heartbeat, so one that nobody has asked for this long has no watcher. */
  private final Cache<Feed, Press> presses =
      Caffeine.newBuilder()
          .expireAfterAccess(Duration.ofSeconds(40))
          .maximumSize(MAX_FEEDS)
          .build();

  private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
  private final Scoreboards boards;
  private final Notifications notifications;

  LiveBoards(Scoreboards boards, Notifications notifications) {
    this.boards = boards;
    this.notifications = notifications;
    var unused =
        thread.scheduleWithFixedDelay(this::publish, PAUSE_MS, PAUSE_MS, TimeUnit.MILLISECONDS);
  }

  record Feed(Course course, long assignmentId, Scoreboard.Version version, UiLanguage uiLanguage) {
    String topic() {
      return "scoreboard:%d:%s:%s".formatted(assignmentId, version, uiLanguage.code());
    }
  }

  /** As of this moment, for a page that is being opened. */
  BoardEdition fresh(Feed feed) {
    return presses.get(feed, Press::new).advance();
  }

  /** With no query, and at most one pause behind. */
  BoardEdition latest(Feed feed) {
    return presses.get(feed, Press::new).edition;
  }

  /** A step of a reveal calls it too, since a room is waiting for that. */
  void publish() {
    for (Press press : presses.asMap().values()) {
      try {
        press.publish();
      } catch (RuntimeException e) {
        // Its watchers then meet the cause themselves: a deleted contest, or an outage.
        LOG.debug("A scoreboard could not be read", e);
        presses.invalidate(press.feed);
      }
    }
  }

  @PreDestroy
  void stop() {
    thread.shutdownNow();
  }

  /** Makes the editions of one feed. */
  private final class Press {
    private final Feed feed;
    private volatile BoardEdition edition;
    private String signalled;

    Press(Feed feed) {
      this.feed = feed;
      edition =
          BoardEdition.first(
              boards.of(feed.course(), feed.assignmentId(), feed.version()), feed.uiLanguage());
      signalled = edition.name();
    }

    synchronized BoardEdition advance() {
      edition =
          edition.next(
              boards.of(feed.course(), feed.assignmentId(), feed.version()), feed.uiLanguage());
      return edition;
    }

    synchronized void publish() {
      if (!advance().name().equals(signalled)) {
        signalled = edition.name();
        notifications.send(feed.topic());
      }
    }
  }
}
