package dev.simpan.server.worker;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.sandbox.HostReport;
import dev.simpan.core.sandbox.HostReport.Finding;
import dev.simpan.core.sandbox.HostReport.Level;
import dev.simpan.core.sandbox.box.BrokenSandboxException;
import dev.simpan.core.sandbox.host.FullDisk;
import dev.simpan.core.text.Message;
import dev.simpan.server.database.Home;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Whether this node can judge, and what has lately kept its tasks from finishing. */
@Singleton
class WorkerHealth {
  private final Home home;
  private final Semaphore news = new Semaphore(0);

  /** The last of each kind, by its key. */
  private final Cache<String, Message> setbacks =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofHours(1)).build();

  WorkerHealth(Home home) {
    this.home = home;
  }

  /** What would make any task fail here. */
  Optional<Message> fault(JudgeCore core) {
    try (var scratch = home.newScratch()) {
      core.sandbox().check();
      FullDisk.probe(scratch.path());
      FullDisk.probe(Files.createDirectories(home.cache()));
      return Optional.empty();
    } catch (BrokenSandboxException e) {
      return Optional.of(e.reason());
    } catch (IOException e) {
      return Optional.of(Message.of("status.home-unusable", home.root(), e));
    }
  }

  void note(Message setback) {
    setbacks.put(setback.key(), setback);
    news.release();
  }

  /** Returns early when a setback is noted. */
  void awaitNews(Duration atMost) throws InterruptedException {
    if (news.tryAcquire(atMost.toMillis(), TimeUnit.MILLISECONDS)) {
      news.drainPermits();
    }
  }

  HostReport report(JudgeCore core) {
    var recent = new TreeMap<>(setbacks.asMap()).values().stream();
    return core.sandbox().report().with(recent.map(it -> new Finding(Level.WEAK, it)).toList());
  }
}
