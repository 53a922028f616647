package dev.simpan.server.exam;

import java.time.Duration;
import java.time.Instant;

/** The time in which a candidate's account was used with one sign-in from one address. */
public record Sighting(String address, boolean browser, Instant first, Instant last) {
  /** An open page reports once a minute, so two that are both open are seen within this. */
  private static final Duration TOGETHER = Duration.ofMinutes(1);

  /**
   * A terminal beside a browser is one place. Two browsers may be two computers behind one router.
   */
  boolean clashesWith(Sighting other) {
    return (!address.equals(other.address) || (browser && other.browser))
        && first.isBefore(other.last.plus(TOGETHER))
        && other.first.isBefore(last.plus(TOGETHER));
  }
}
