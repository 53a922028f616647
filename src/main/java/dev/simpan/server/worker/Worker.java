package dev.simpan.server.worker;

import dev.simpan.core.judge.Referee;
import dev.simpan.core.sandbox.HostReport;
import dev.simpan.core.sandbox.SandboxException;
import dev.simpan.server.database.Outage;
import dev.simpan.server.database.Signals;
import dev.simpan.server.database.Sql;
import dev.simpan.server.database.StartupException;
import dev.simpan.server.publishing.BundledProblems;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Task;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Runs this node's share of the queue. Until the sandbox works it takes no task, so submissions
 * wait, and it tries the sandbox again every few seconds.
 */
@Singleton
public class Worker {
  private static final Logger LOG = Logger.getLogger(Worker.class);
  private static final Duration NO_DRAIN = Duration.ofMillis(500);
  private static final Duration RETRY = Duration.ofSeconds(5);
  private static final int UPKEEP_THREADS = 2;

  private final List<Task> tasks;
  private final BundledProblems bundled;
  private final DataSource source;
  private final Signals signals;
  private final Sql sql;
  private final Workers workers;
  private final Duration drain;
  private final WorkerSettings settings;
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
      Signals signals,
      Sql sql,
      Workers workers,
      @ConfigProperty(name = "simpan.drain") Optional<Duration> drain)
      throws StartupException {
    this.tasks = tasks.stream().toList();
    this.bundled = bundled;
    this.source = source;
    this.signals = signals;
    this.sql = sql;
    this.workers = workers;
    this.drain = drain.orElse(NO_DRAIN);
    this.settings = WorkerSettings.from(System.getenv());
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
  }

  private void work() {
    try {
      while (true) {
        try {
          if (settings.webOnly()) {
            state = new State(Phase.WEB_ONLY, 0, null);
            loadBundledProblems();
            return;
          }
          judgeUntilInterrupted();
        } catch (RuntimeException e) {
          if (!Outage.caused(e)) {
            throw e;
          }
        }
        Thread.sleep(RETRY.toMillis());
      }
    } catch (InterruptedException e) {
      // Stopped.
    }
  }

  /** Returns only if the sandbox does not open. */
  private void judgeUntilInterrupted() throws InterruptedException {
    try (var referee = Referee.open(settings.sandbox(), settings.toolchain())) {
      int slots = referee.sandbox().slots().count();
      var lanes = new ArrayList<LaneRunner>();
      try {
        for (Lane lane : Lane.values()) {
          // Only a learner waits for a task. Other work simply starts again elsewhere.
          Duration patience = lane == Lane.SUBMISSIONS ? drain : NO_DRAIN;
          lanes.add(
              new LaneRunner(
                  lane, threads(lane, slots), tasks, referee, source, signals, patience));
        }
        HostReport host = referee.sandbox().report();
        workers.renew(slots, host);
        state = new State(Phase.JUDGING, slots, host);
        warmUp(referee);
        while (true) {
          Thread.sleep(Workers.RENEWAL.toMillis());
          workers.renew(slots, host);
        }
      } finally {
        lanes.forEach(LaneRunner::pause);
        workers.leave();
        lanes.forEach(LaneRunner::close);
      }
    } catch (SandboxException e) {
      workers.renew(0, HostReport.of(e));
      state = new State(Phase.NO_SANDBOX, 0, HostReport.of(e));
    }
  }

  /** Has JVMs wait for the memory limits that were submitted to last. */
  private void warmUp(Referee referee) {
    sql.list(
            """
            select distinct memory_mib from revision
            where id in (select revision_id from submission order by id desc limit 20)
            """,
            row -> row.getInt(1))
        .forEach(referee.toolchain()::warmUp);
  }

  /** So that a web node that starts first need not wait for a worker before it is ready. */
  private void loadBundledProblems() throws InterruptedException {
    if (bundled.unchecked().isEmpty()) {
      return;
    }
    try (var referee = Referee.open(settings.sandbox(), settings.toolchain().withPoolMiB(0))) {
      bundled.checkNow(referee);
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
