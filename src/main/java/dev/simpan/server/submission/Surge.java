package dev.simpan.server.submission;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells when a class is submitting to this node in one instant. Its boxes then wait a moment, so
 * that all get their answer first; the last verdict comes no later for it.
 */
@Singleton
public class Surge {
  /** So many people within a second are several times what the cores could judge. */
  private static final int CROWD = 5 * Math.max(2, Runtime.getRuntime().availableProcessors());

  private static final Duration WINDOW = Duration.ofSeconds(1);
  private static final Duration LULL = Duration.ofMillis(400);
  private static final Duration LONGEST = Duration.ofSeconds(15);

  private final Clock clock;
  private final Map<Long, Instant> latestByAuthor = new HashMap<>();
  private Instant began = Instant.MIN;
  private Instant lastsUntil = Instant.MIN;

  Surge(Clock clock) {
    this.clock = clock;
  }

  synchronized void noteSubmission(long authorId) {
    Instant now = clock.instant();
    latestByAuthor.put(authorId, now);
    latestByAuthor.values().removeIf(at -> Duration.between(at, now).abs().compareTo(WINDOW) > 0);
    if (latestByAuthor.size() >= CROWD) {
      began = now.isAfter(lastsUntil) ? now : began;
      lastsUntil = now.plus(LULL);
    }
  }

  public synchronized boolean isOn() {
    Instant now = clock.instant();
    return !now.isBefore(began) && now.isBefore(lastsUntil) && now.isBefore(began.plus(LONGEST));
  }
}
