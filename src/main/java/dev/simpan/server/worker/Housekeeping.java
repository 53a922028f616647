package dev.simpan.server.worker;

import dev.simpan.server.database.FileCache;
import dev.simpan.server.database.Outage;
import dev.simpan.server.queue.Claims;
import dev.simpan.server.queue.Task;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** What every node does now and then, even one that does not judge. */
@Singleton
class Housekeeping {
  private static final Logger LOG = Logger.getLogger(Housekeeping.class);
  private static final Duration TRIMMING = Duration.ofSeconds(30);

  private final LostTasks lostTasks;
  private final FileCache cache;
  private final long cacheBytes;
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(chores -> new Thread(chores, "housekeeping"));

  @FunctionalInterface
  private interface Chore {
    void run() throws IOException;
  }

  Housekeeping(Instance<Task> tasks, Claims claims, FileCache cache, WorkerConfig config) {
    this.lostTasks = new LostTasks(tasks.stream().toList(), claims);
    this.cache = cache;
    this.cacheBytes = config.cacheBytes();
  }

  void start(@Observes StartupEvent event) {
    repeat(lostTasks::recover, LaneRunner.HEARTBEAT);
    repeat(() -> cache.trim(cacheBytes), TRIMMING);
  }

  void stop(@Observes ShutdownEvent event) {
    timer.shutdownNow();
  }

  private void repeat(Chore chore, Duration pause) {
    var unused =
        timer.scheduleWithFixedDelay(() -> tryOnce(chore), 0, pause.toSeconds(), TimeUnit.SECONDS);
  }

  private void tryOnce(Chore chore) {
    try {
      chore.run();
    } catch (IOException | RuntimeException e) {
      if (!Outage.caused(e) && !timer.isShutdown()) {
        LOG.warn("Housekeeping failed, and will be tried again", e);
      }
    }
  }
}
