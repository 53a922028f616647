package dev.simpan.server.worker;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.simpan.core.judge.Referee;
import dev.simpan.server.database.Outage;
import dev.simpan.server.database.Signals;
import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskQueue;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.sql.DataSource;

/** Runs one lane's tasks through db-scheduler. */
final class LaneRunner implements AutoCloseable {
  /** A run that threw and a run whose worker died both count. */
  private static final int MAX_FAILURES = 3;

  private static final Duration HEARTBEAT = Duration.ofSeconds(2);
  private static final int MISSED_HEARTBEATS = 4;
  private static final Duration RETRY_PAUSE = Duration.ofSeconds(2);

  /** A new task wakes the lane at once, so polling only finds retries. */
  private static final Duration POLLING = Duration.ofSeconds(2);

  private final Referee referee;
  private final ExecutorService threads;
  private final Scheduler scheduler;
  private final Signals.Subscription wakeUps;

  LaneRunner(
      Lane lane,
      int threadCount,
      List<Task> tasks,
      Referee referee,
      DataSource source,
      Signals signals,
      Duration drain) {
    this.referee = referee;
    threads = Executors.newFixedThreadPool(threadCount);
    var known = new ArrayList<com.github.kagkarlsson.scheduler.task.Task<?>>();
    tasks.stream().filter(task -> task.type().lane() == lane).map(this::adapt).forEach(known::add);
    scheduler =
        Scheduler.create(source, known)
            .tableName(lane.table())
            .schedulerName(new SchedulerName.Fixed(UUID.randomUUID().toString()))
            .jdbcCustomization(new PostgreSqlJdbcCustomization(false, false))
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
    wakeUps = signals.subscribe(lane.table(), scheduler::triggerCheckForDueExecutions);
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

  private CustomTask<Void> adapt(Task task) {
    return Tasks.custom(task.type().name(), Void.class)
        .onFailure((failed, queue) -> queue.reschedule(failed, Instant.now().plus(RETRY_PAUSE)))
        .onDeadExecutionRevive()
        .execute(
            (instance, context) -> {
              long subject = TaskQueue.subject(instance.getId());
              if (context.getExecution().consecutiveFailures >= MAX_FAILURES) {
                task.giveUp(subject);
                return new CompletionHandler.OnCompleteRemove<>();
              }
              return run(task, subject) == Task.Next.DONE
                  ? new CompletionHandler.OnCompleteRemove<>()
                  : (ran, queue) -> queue.reschedule(ran, Instant.now());
            });
  }

  /** Waits out an outage, since handing the task back needs the database too. */
  private Task.Next run(Task task, long subject) {
    try {
      while (true) {
        try {
          return task.run(subject, referee);
        } catch (IOException | RuntimeException e) {
          // An interrupt can also surface as a failed read or query.
          if (Thread.interrupted() || threads.isShutdown()) {
            return Task.Next.AGAIN;
          }
          if (!Outage.caused(e)) {
            throw new IllegalStateException(task.type().name() + " failed on " + subject, e);
          }
          Thread.sleep(RETRY_PAUSE.toMillis());
        }
      }
    } catch (InterruptedException e) {
      return Task.Next.AGAIN;
    }
  }
}
