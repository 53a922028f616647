package dev.simpan.server.worker;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.sandbox.HostReport;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.host.SandboxSettings;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.config.StartupException;
import dev.simpan.server.database.FileCache;
import dev.simpan.server.database.Home;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Outage;
import dev.simpan.server.database.Sql;
import dev.simpan.server.publishing.BundledProblems;
import dev.simpan.server.queue.Claims;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Surge;
import dev.simpan.server.queue.Task;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Runs this node's share of the queue. While it cannot judge it takes no task, so submissions wait,
 * and it opens a new sandbox every few seconds.
 */
@Singleton
public class Worker {
  private static final Logger LOG = Logger.getLogger(Worker.class);
  private static final Duration NO_DRAIN = Duration.ofMillis(500);
  private static final Duration RETRY = Duration.ofSeconds(5);
  private static final int UPKEEP_THREADS = 2;
  private static final int USUAL_MEMORY_MIB = 256;

  private final List<Task> tasks;
  private final BundledProblems bundled;
  private final DataSource source;
  private final Notifications notifications;
  private final Sql sql;
  private final Workers workers;
  private final WorkerHealth health;
  private final Claims claims;
  private final FileCache cache;
  private final Surge surge;
  private final WorkerConfig config;
  private final SandboxSettings sandbox;
  private final ToolchainSettings toolchain;
  private final Thread thread = new Thread(this::work, "worker");
  private volatile State state = new State(Phase.STARTING, 0, null);

  /** What this node does about the queue. */
  enum Phase {
    STARTING,
    WEB_ONLY,
    JUDGING,
    NO_SANDBOX
  }

  /** There is a report on the host once the node has tried its sandbox. */
  record State(Phase phase, int slots, @Nullable HostReport host) {}

  Worker(
      Instance<Task> tasks,
      BundledProblems bundled,
      DataSource source,
      Notifications notifications,
      Sql sql,
      Workers workers,
      WorkerHealth health,
      Claims claims,
      FileCache cache,
      Surge surge,
      WorkerConfig config)
      throws StartupException {
    this.surge = surge;
    this.tasks = tasks.stream().toList();
    this.bundled = bundled;
    this.source = source;
    this.notifications = notifications;
    this.sql = sql;
    this.workers = workers;
    this.health = health;
    this.claims = claims;
    this.cache = cache;
    this.config = config;
    this.sandbox = SandboxSettings.defaults().withSecret(Home.from(System.getenv()).root());
    this.toolchain =
        ToolchainSettings.oneShot(System.getenv())
            .withPoolMiB(config.poolMib().orElseGet(ToolchainSettings::defaultPoolMiB));
  }

  State state() {
    return state;
  }

  void start(@Observes StartupEvent event) {
    // A node that looks alive but judges nothing would be worse than one that stops.
    thread.setUncaughtExceptionHandler(
        (failed, cause) -> {
          LOG.fatal("The worker failed", cause);
          Quarkus.asyncExit(1);
        });
    thread.start();
  }

  void stop(@Observes ShutdownEvent event) throws InterruptedException {
    thread.interrupt();
    thread.join();
    workers.leave();
  }

  private void work() {
    try {
      while (!tryToWork()) {
        Thread.sleep(RETRY.toMillis());
      }
    } catch (InterruptedException e) {
      // Stopped.
    }
  }

  /** True if this node has nothing more to do. */
  private boolean tryToWork() throws InterruptedException {
    try {
      if (config.webOnly()) {
        state = new State(Phase.WEB_ONLY, 0, null);
        loadBundledProblems();
        return true;
      }
      judgeWhileAble();
    } catch (RuntimeException e) {
      if (!Outage.caused(e)) {
        throw e;
      }
    }
    return false;
  }

  /** A new sandbox mends most faults, so one that has worked for a while is replaced at once. */
  private void judgeWhileAble() throws InterruptedException {
    Instant opened;
    do {
      opened = Instant.now();
      try (var core = JudgeCore.open(sandbox, toolchain)) {
        if (isAble(core)) {
          takeTasks(core);
        }
      } catch (SandboxException e) {
        standDown(e.reason());
        return;
      }
    } while (opened.plus(RETRY).isBefore(Instant.now()));
  }

  /** Returns when this node can no longer judge. */
  private void takeTasks(JudgeCore core) throws InterruptedException {
    int slots = core.sandbox().slots().count();
    core.sandbox().slots().yieldWhile(surge::isOn);
    var runner = new TaskRunner(core, health, claims, cache);
    var lanes = new ArrayList<LaneRunner>();
    try {
      for (Lane lane : Lane.values()) {
        // Only a learner waits for a task. Other work simply starts again elsewhere.
        Duration patience = lane == Lane.SUBMISSIONS ? config.drain().orElse(NO_DRAIN) : NO_DRAIN;
        lanes.add(
            new LaneRunner(
                lane, threads(lane, slots), tasks, runner, source, notifications, patience));
      }
      warmUp(core);
      do {
        announce(Phase.JUDGING, slots, health.report(core));
        health.awaitNews(Workers.RENEWAL);
      } while (isAble(core));
    } finally {
      lanes.forEach(LaneRunner::pause);
      if (state.phase() == Phase.JUDGING) {
        workers.leave();
      }
      lanes.forEach(LaneRunner::close);
    }
  }

  private boolean isAble(JudgeCore core) {
    Optional<Message> fault = health.fault(core);
    fault.ifPresent(this::standDown);
    return fault.isEmpty();
  }

  private void standDown(Message fault) {
    if (state.phase() == Phase.JUDGING) {
      LOG.warn("This node takes no task until it is mended. " + UiLanguage.ENGLISH.say(fault));
      health.note(fault);
    }
    announce(Phase.NO_SANDBOX, 0, HostReport.of(fault));
  }

  private void announce(Phase phase, int slots, HostReport host) {
    workers.renew(slots, host);
    state = new State(phase, slots, host);
  }

  /** Has JVMs wait for the memory limits that were submitted to last, or else for the usual one. */
  private void warmUp(JudgeCore core) {
    List<Integer> limits =
        sql.list(
            """
            select distinct memory_mib from revision
            where id in (select revision_id from submission order by id desc limit 20)
            """,
            row -> row.getInt(1));
    (limits.isEmpty() ? List.of(USUAL_MEMORY_MIB) : limits)
        .forEach(core.toolchain().waitingJvms()::expect);
  }

  /** So that a web node that starts first need not wait for a worker before it is ready. */
  private void loadBundledProblems() throws InterruptedException {
    if (bundled.unchecked().isEmpty()) {
      return;
    }
    try (var core = JudgeCore.open(sandbox, toolchain.withPoolMiB(0))) {
      bundled.checkNow(core);
    } catch (SandboxException | IOException e) {
      LOG.warn("This node cannot load the bundled problems, and leaves them to a worker: " + e);
    }
  }

  private static int threads(Lane lane, int slots) {
    return switch (lane) {
      case SUBMISSIONS -> slots;
      case UPKEEP -> UPKEEP_THREADS;
      // With one more, a search that finds nothing cannot hold up the next even on one slot.
      case EXPLANATIONS -> slots + 1;
      case SURVEYS -> 1;
    };
  }
}
