package dev.simpan.server.worker;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.queue.Claim;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Task;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.sql.DataSource;

/** Runs one lane's tasks through db-scheduler. */
final class LaneRunner implements AutoCloseable {
  private static final int MISSED_HEARTBEATS = 4;
  static final Duration HEARTBEAT = Duration.ofSeconds(2);

  /** A task without a heartbeat for this long has lost its worker. */
  static final Duration SILENCE = HEARTBEAT.multipliedBy(MISSED_HEARTBEATS);

  /** A new task wakes the lane at once, so polling only finds retries. */
  private static final Duration POLLING = Duration.ofSeconds(2);

  private final TaskRunner runner;
  private final ExecutorService threads;
  private final Scheduler scheduler;
  private final Notifications.Subscription wakeUps;

  LaneRunner(
      Lane lane,
      int threadCount,
      List<Task> tasks,
      TaskRunner runner,
      DataSource source,
      Notifications notifications,
      Duration drain) {
    this.runner = runner;
    threads = Executors.newFixedThreadPool(threadCount);
    var known = new ArrayList<com.github.kagkarlsson.scheduler.task.Task<?>>();
    tasks.stream().filter(task -> task.type().lane() == lane).map(this::adapt).forEach(known::add);
    scheduler =
        Scheduler.create(source, known)
            .tableName(lane.table())
            .schedulerName(new SchedulerName.Fixed(UUID.randomUUID().toString()))
            // Selects, then updates. In one statement, some plans apply the limit again for each
            // row.
            .jdbcCustomization(new PostgreSqlJdbcCustomization(true, false))
            .enablePriority()
            .threads(threadCount)
            .executorService(threads)
            // Takes a task only for a free thread, so that a later, more urgent one can overtake.
            .pollUsingLockAndFetch(0.99, 1.0)
            .pollingInterval(POLLING)
            .heartbeatInterval(HEARTBEAT)
            .missedHeartbeatsLimit(MISSED_HEARTBEATS)
            .shutdownMaxWait(drain)
            .build();
    scheduler.start();
    wakeUps = notifications.subscribe(lane.table(), scheduler::triggerCheckForDueExecutions);
  }

  /** Takes no further task. */
  void pause() {
    scheduler.pause();
  }

  /** Tasks that outlast the drain are interrupted, and go back with no failure counted. */
  @Override
  public void close() {
    wakeUps.cancel();
    scheduler.stop();
  }

  /** {@link LostTasks} puts back whatever stays taken, also where no scheduler runs. */
  private CustomTask<Void> adapt(Task task) {
    return Tasks.custom(task.type().name(), Void.class)
        .onFailure((failed, queue) -> {})
        .onDeadExecution((lost, queue) -> {})
        .execute((instance, context) -> run(task, context.getExecution()));
  }

  private CompletionHandler<Void> run(Task task, Execution taken) {
    var claim =
        new Claim(
            task.type(),
            taken.taskInstance.getId(),
            taken.version,
            taken.consecutiveFailures,
            taken.executionTime);
    return runner.run(task, claim, threads::isShutdown)
        ? new CompletionHandler.OnCompleteRemove<>()
        : (ran, queue) -> scheduler.triggerCheckForDueExecutions();
  }
}
