package dev.simpan.server.worker;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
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
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jboss.logging.Logger;

/** Runs one lane's tasks through db-scheduler. */
final class LaneRunner implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(LaneRunner.class);

  /** A run that threw and a run whose worker died both count. */
  private static final int MAX_FAILURES = 3;

  private static final Duration HEARTBEAT = Duration.ofSeconds(2);
  private static final int MISSED_HEARTBEATS = 4;
  private static final Duration RETRY_PAUSE = Duration.ofSeconds(2);
  private static final Duration LATER = Duration.ofMinutes(1);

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
        .onDeadExecution(new LostTasks())
        .execute(
            (instance, context) -> {
              long subject = TaskQueue.subject(instance.getId());
              if (context.getExecution().consecutiveFailures >= MAX_FAILURES) {
                task.giveUp(subject);
                return new CompletionHandler.OnCompleteRemove<>();
              }
              return run(task, subject);
            });
  }

  private CompletionHandler<Void> run(Task task, long subject) {
    try {
      return switch (task.run(subject, referee)) {
        case DONE -> new CompletionHandler.OnCompleteRemove<>();
        case AGAIN -> (ran, queue) -> queue.reschedule(ran, Instant.now());
        case LATER -> (ran, queue) -> queue.reschedule(ran, Instant.now().plus(LATER));
      };
    } catch (InterruptedException e) {
      return LaneRunner::handBack;
    } catch (IOException | RuntimeException e) {
      // An interrupt can also surface as a failed read or query.
      if (Thread.interrupted() || threads.isShutdown()) {
        return LaneRunner::handBack;
      }
      if (!Outage.caused(e)) {
        throw new IllegalStateException(task.type().name() + " failed on " + subject, e);
      }
      LOG.warn("A task goes back to the queue: " + ExceptionUtils.getRootCauseMessage(e));
      return LaneRunner::handBackAndRest;
    }
  }

  /** To its old place, with no failure counted. */
  private static void handBack(ExecutionComplete ran, ExecutionOperations<Void> queue) {
    queue.reschedule(ran, ran.getExecution().executionTime);
  }

  /**
   * Tries for as long as the database is away. The thread then rests, so that a worker whose own
   * disk is full leaves the task to one that has room.
   */
  private static void handBackAndRest(ExecutionComplete ran, ExecutionOperations<Void> queue) {
    try {
      while (!tryToHandBack(ran, queue)) {
        Thread.sleep(RETRY_PAUSE.toMillis());
      }
      Thread.sleep(POLLING.plus(RETRY_PAUSE).toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static boolean tryToHandBack(ExecutionComplete ran, ExecutionOperations<Void> queue) {
    try {
      handBack(ran, queue);
      return true;
    } catch (RuntimeException e) {
      if (!Outage.caused(e)) {
        throw e;
      }
      return false;
    }
  }
}
