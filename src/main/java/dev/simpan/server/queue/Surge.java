package dev.simpan.server.queue;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells when so many are submitting to this node that their requests stand in line. Its boxes then
 * wait a moment, so that all get their answer first. The cores stay busy, so the last verdict comes
 * no later.
 */
@Singleton
public class Surge {
  /** So many people within a second are several times what the cores could judge. */
  private static final int CROWD = 5 * Math.max(2, Runtime.getRuntime().availableProcessors());

  private static final Duration WINDOW = Duration.ofSeconds(1);
  private static final Duration IN_LINE = Duration.ofMillis(250);
  private static final Duration LULL = Duration.ofMillis(200);
  private static final Duration LONGEST = Duration.ofSeconds(15);

  private final Clock clock;
  private final Map<Long, Instant> latestByAuthor = new HashMap<>();
  private Instant began = Instant.MIN;
  private Instant lastsUntil = Instant.MIN;

  Surge(Clock clock) {
    this.clock = clock;
  }

  public synchronized void noteSubmission(long authorId, Instant receivedAt) {
    Instant now = clock.instant();
    latestByAuthor.put(authorId, now);
    latestByAuthor.values().removeIf(at -> Duration.between(at, now).abs().compareTo(WINDOW) > 0);
    if (latestByAuthor.size() >= CROWD && receivedAt.plus(IN_LINE).isBefore(now)) {
      began = now.isAfter(lastsUntil) ? now : began;
      lastsUntil = now.plus(LULL);
    }
  }

  public synchronized boolean isOn() {
    Instant now = clock.instant();
    return !now.isBefore(began) && now.isBefore(lastsUntil) && now.isBefore(began.plus(LONGEST));
  }
}
