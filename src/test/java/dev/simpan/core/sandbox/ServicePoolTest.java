package dev.simpan.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.host.SandboxSettings;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ServicePoolTest {
  /** Answers each line with the number of calls that this process has served. */
  private static final BoxSpec COUNTER =
      BoxSpec.of(List.of("sh", "-c", "while read line; do n=$((n + 1)); printf $n; done"));

  private static final BoxLimits LIMITS = BoxLimits.of(Duration.ofSeconds(10), 1024);

  @Test
  void aSubmissionGetsTheWarmServiceThoughBackgroundWorkAskedFirst() throws Exception {
    var threads = Executors.newCachedThreadPool();
    try (var sandbox = Sandbox.open(SandboxSettings.defaults().withSlots(1));
        var pool = sandbox.services(COUNTER, 1)) {
      assertThat(count(pool, Priority.SUBMISSION, 0)).isEqualTo(1);
      Future<Integer> search;
      Future<Integer> submission;
      try (var unused = sandbox.slots().acquire(Priority.SUBMISSION, 1)) {
        search = threads.submit(() -> count(pool, Priority.BACKGROUND, 0));
        awaitWaiting(sandbox.slots(), 1);
        submission = threads.submit(() -> count(pool, Priority.SUBMISSION, 0));
        awaitWaiting(sandbox.slots(), 2);
      }

      assertThat(submission.get()).isEqualTo(2);
      assertThat(search.get()).isEqualTo(3);
    } finally {
      threads.shutdownNow();
    }
  }

  @Test
  void aWornServiceIsReplaced() throws Exception {
    try (var pool = TestSandbox.get().services(COUNTER, 1)) {
      assertThat(count(pool, Priority.SUBMISSION, 2)).isEqualTo(1);
      assertThat(count(pool, Priority.SUBMISSION, 2)).isEqualTo(2);
      assertThat(count(pool, Priority.SUBMISSION, 2)).isEqualTo(1);
    }
  }

  private static int count(ServicePool pool, Priority priority, int wornAt) throws Exception {
    return pool.call(
        LIMITS,
        priority,
        (toBox, fromBox) -> {
          toBox.write('\n');
          return fromBox.readByte() - '0';
        },
        calls -> calls == wornAt);
  }

  private static void awaitWaiting(Slots slots, int count) throws InterruptedException {
    while (slots.waiting() < count) {
      Thread.sleep(5);
    }
  }
}
