package dev.simpan.server.web;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import java.time.Duration;

/** How often a minute each asker may do one kind of thing. Each web node counts for itself. */
public final class RateLimit {
  private static final Duration MINUTE = Duration.ofMinutes(1);
  private static final int MAX_ASKERS = 100_000;

  private final boolean on;
  private final int perMinute;
  private final String refusal;
  private final LoadingCache<Object, Bucket> buckets;

  /** The refusal is the key of a message whose arguments are the limit and the seconds to wait. */
  public RateLimit(WebConfig config, int perMinute, String refusal) {
    this.on = config.limitsRates();
    this.perMinute = perMinute;
    this.refusal = refusal;
    // A bucket is dropped when it is due for a refill, so a minute starts with its first use.
    this.buckets =
        Caffeine.newBuilder()
            .maximumSize(MAX_ASKERS)
            .expireAfterWrite(MINUTE)
            .build(asker -> newBucket());
  }

  /** Counts one use, or refuses it. */
  public void take(Object asker) {
    var probe = buckets.get(asker).tryConsumeAndReturnRemaining(1);
    refuseIfWaiting(probe.getNanosToWaitForRefill());
  }

  /** Refuses an asker who has no use left, and counts nothing. */
  public void check(Object asker) {
    Bucket bucket = buckets.getIfPresent(asker);
    if (bucket != null) {
      refuseIfWaiting(bucket.estimateAbilityToConsume(1).getNanosToWaitForRefill());
    }
  }

  private void refuseIfWaiting(long nanos) {
    if (on && nanos > 0) {
      long seconds = Duration.ofNanos(nanos - 1).toSeconds() + 1;
      throw Refusal.tooMany(seconds, refusal, perMinute, seconds);
    }
  }

  private Bucket newBucket() {
    return Bucket.builder()
        .addLimit(limit -> limit.capacity(perMinute).refillIntervally(perMinute, MINUTE))
        .build();
  }
}
