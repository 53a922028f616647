package dev.simpan.server.config;

import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;

/** The one clock by which submissions are stamped and assignments open. */
@Singleton
class SystemClock {
  /** In whole microseconds, so that a time is the same before and after Postgres has held it. */
  @Produces
  @Singleton
  Clock clock() {
    return Clock.tick(Clock.systemUTC(), Duration.ofNanos(1000));
  }
}
