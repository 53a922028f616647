package dev.simpan.server.scoreboard;

import dev.simpan.server.web.Refusal;
import java.time.Duration;
import java.util.function.Supplier;

/** One open page of a scoreboard, and the edition that it has been sent. */
final class BoardWatcher {
  /** Asking at each update would cost more than the updates. */
  private static final Duration TRUSTED_FOR = Duration.ofSeconds(45);

  private final LiveBoards live;
  private final Supplier<LiveBoards.Feed> allowed;
  private final LiveBoards.Feed feed;
  private long checkedAt = System.nanoTime();
  private String series;
  private long number;
  private String patch = "";

  /** {@code allowed} gives the feed that the viewer may have now, or refuses them. */
  BoardWatcher(LiveBoards live, Supplier<LiveBoards.Feed> allowed, String series, long number) {
    this.live = live;
    this.allowed = allowed;
    this.feed = allowed.get();
    this.series = series;
    this.number = number;
  }

  String topic() {
    return feed.topic();
  }

  /** The last one again, if there is nothing new. */
  String patch() {
    if (System.nanoTime() - checkedAt > TRUSTED_FOR.toNanos()) {
      checkedAt = System.nanoTime();
      if (!allowed.get().equals(feed)) {
        // That ends the stream, and the page opens another.
        throw Refusal.notFound("scoreboard.not-found");
      }
    }
    BoardEdition latest = live.latest(feed);
    if (latest.number() != number || !latest.series().equals(series)) {
      patch = latest.patch(series, number);
      series = latest.series();
      number = latest.number();
    }
    return patch;
  }
}
