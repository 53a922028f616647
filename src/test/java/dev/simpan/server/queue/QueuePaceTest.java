package dev.simpan.server.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class QueuePaceTest {
  private final QueuePace pace = new QueuePace();

  @Test
  void theEstimateFollowsTheLatestPace() {
    move(4, 60);
    assertThat(pace.waitAt(199).toSeconds()).isBetween(48L, 53L);

    move(1, 90);
    assertThat(pace.waitAt(199).toSeconds()).isBetween(185L, 205L);
  }

  @Test
  void aLongSilenceTeachesNothingAndAStandstillLengthensTheWait() {
    move(2, 60);
    Duration before = pace.waitAt(50);
    pace.note(1, Duration.ofHours(3));
    assertThat(pace.waitAt(50)).isEqualTo(before);

    move(0, 30);
    assertThat(pace.waitAt(50)).isGreaterThan(before.multipliedBy(3));
  }

  private void move(int perSecond, int seconds) {
    for (int i = 0; i < seconds; i++) {
      pace.note(perSecond, Duration.ofSeconds(1));
    }
  }
}
