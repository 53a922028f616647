package dev.simpan.server.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class SurgeTest {
  private Instant now = Instant.EPOCH;
  private final Surge surge = new Surge(((InstantSource) () -> now).withZone(ZoneId.of("UTC")));

  @Test
  void onePersonCannotCauseIt() {
    submit(1000, i -> 7);

    assertThat(surge.isOn()).isFalse();
  }

  @Test
  void aCrowdThatIsAnsweredAtOnceDoesNotCauseIt() {
    for (int author = 0; author < 1000; author++) {
      surge.noteSubmission(author, now.minusMillis(20));
    }

    assertThat(surge.isOn()).isFalse();
  }

  @Test
  void itEndsWithTheFirstLull() {
    submit(1000, i -> i);
    assertThat(surge.isOn()).isTrue();

    now = now.plusSeconds(1);
    assertThat(surge.isOn()).isFalse();
  }

  @Test
  void aFloodThatGoesOnCannotStopTheJudge() {
    submit(17_000, i -> i);

    assertThat(surge.isOn()).isFalse();
  }

  private void submit(int milliseconds, IntUnaryOperator author) {
    for (int i = 0; i < milliseconds; i++) {
      now = now.plusMillis(1);
      surge.noteSubmission(author.applyAsInt(i), now.minusSeconds(1));
    }
  }
}
