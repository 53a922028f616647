package dev.simpan.server.web.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RouteQueuesTest {
  private final RouteQueues queues = new RouteQueues();
  private final CountDownLatch never = new CountDownLatch(1);

  @AfterEach
  void stop() {
    queues.stop();
  }

  @Test
  void aFullQueueRefusesAndLeavesOtherRoutesAlone() throws Exception {
    fill(route("trim"), false);

    assertThat(queues.offer(route("trim"), false, this::block)).isFalse();
    assertThat(queues.offer(route("strip"), false, this::block)).isTrue();
  }

  @Test
  void bulkyPostsShareOneQueue() throws Exception {
    fill(route("trim"), true);

    assertThat(queues.offer(route("strip"), true, this::block)).isFalse();
    assertThat(queues.offer(route("trim"), false, this::block)).isTrue();
  }

  private void fill(Method route, boolean bulky) {
    for (int i = 0; i < RouteQueues.WIDTH + RouteQueues.MAX_WAITING; i++) {
      assertThat(queues.offer(route, bulky, this::block)).isTrue();
    }
  }

  private static Method route(String name) throws NoSuchMethodException {
    return String.class.getMethod(name);
  }

  private void block() {
    try {
      never.await();
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }
}
