package dev.simpan.server.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.web.Refusal;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class RenderLimitTest {
  @Test
  void largePagesPastTheLineAreRefusedAndSmallOnesGoOn() throws Exception {
    var limit = new RenderLimit();
    var release = new CountDownLatch(1);
    var threads = Executors.newCachedThreadPool();
    var replies = new ExecutorCompletionService<Integer>(threads);
    try {
      for (int i = 0; i < 60; i++) {
        var unused = replies.submit(() -> status(limit, release));
      }
      assertThat(replies.take().get()).isEqualTo(503);
      assertThat(limit.bySize(1000, () -> "small")).isEqualTo("small");
    } finally {
      release.countDown();
      threads.shutdown();
    }
  }

  private static int status(RenderLimit limit, CountDownLatch release) throws InterruptedException {
    try {
      return limit.bySize(
          1 << 20,
          () -> {
            release.await();
            return 200;
          });
    } catch (Refusal refusal) {
      return refusal.status().getStatusCode();
    }
  }
}
