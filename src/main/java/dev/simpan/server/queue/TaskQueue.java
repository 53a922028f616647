package dev.simpan.server.queue;

import static java.util.Objects.requireNonNull;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.simpan.server.database.Notifications;
import dev.simpan.server.database.Sql;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.sql.DataSource;

/** Adds tasks to db-scheduler's tables, in the caller's transaction. */
@Singleton
@Transactional(Transactional.TxType.MANDATORY)
public class TaskQueue {
  /** A new task is due this long ago, so that a worker whose clock lags still takes it at once. */
  public static final Duration HEAD_START = Duration.ofSeconds(1);

  private static final int MAX_DEMOTION = 10_000;

  /** Lifts any task above all that are not lifted, and still fits the column. */
  private static final int LIFT = 2 * MAX_DEMOTION;

  private final Map<Lane, SchedulerClient> clients = new EnumMap<>(Lane.class);
  private final Notifications notifications;
  private final Sql sql;

  TaskQueue(DataSource source, Notifications notifications, Sql sql) {
    this.notifications = notifications;
    this.sql = sql;
    for (Lane lane : Lane.values()) {
      clients.put(
          lane,
          SchedulerClient.Builder.create(source)
              .tableName(lane.table())
              .jdbcCustomization(new PostgreSqlJdbcCustomization(false, false))
              .enablePriority()
              .build());
    }
  }

  /** The row that a stored task is about. */
  public static long subject(String instanceId) {
    return Long.parseLong(instanceId.substring(0, instanceId.indexOf(':')));
  }

  public void add(TaskType type, long subject) {
    add(type, List.of(subject), 0);
  }

  /** Adds the tasks behind those of their type that were demoted less. */
  public void add(TaskType type, List<Long> subjects, long demotion) {
    schedule(type, subjects, demotion, "");
  }

  /** Whether such a task waits or runs. */
  public boolean holds(TaskType type, long subject) {
    return sql.first(
            "select from "
                + type.lane().table()
                + " where task_name = ? and task_instance like ? limit 1",
            row -> true,
            type.name(),
            subject + ":%")
        .isPresent();
  }

  /**
   * Puts a waiting task before all that are not lifted, or back in its place. Lifted ones keep
   * their order.
   */
  public void lift(TaskType type, long subject, boolean up) {
    sql.execute(
        """
        update %s set priority = priority + ?
        where task_name = ? and task_instance like ? and not picked and (priority > ?) <> ?
        """
            .formatted(type.lane().table()),
        up ? LIFT : -LIFT,
        type.name(),
        subject + ":%",
        type.priority(),
        up);
  }

  /** Adds a task that its owner waits for, one round back for each that they have waiting. */
  public void addInTurn(TaskType type, long subject, long ownerId, long waiting) {
    schedule(type, List.of(subject), waiting, ownerTag(ownerId));
  }

  /**
   * Call it when a task that was added in turn has ended. Its owner's next one joins the end of the
   * first round, or a steady stream of other people's first tasks would keep it waiting for ever.
   */
  public void passTurn(long ownerId) {
    sql.execute(
        """
        update %1$s set priority = 0, execution_time = ?
        where priority < 0 and (task_name, task_instance) = (
          select task_name, task_instance from %1$s where not picked and task_instance like ?
          order by priority = 0 desc, execution_time limit 1 for update skip locked)
        """
            .formatted(Lane.SUBMISSIONS.table()),
        Timestamp.from(due()),
        "%" + ownerTag(ownerId));
  }

  private void schedule(TaskType type, List<Long> subjects, long demotion, String tag) {
    if (subjects.isEmpty()) {
      return;
    }
    int priority = type.priority() - (int) Math.min(demotion, MAX_DEMOTION);
    var tasks = new ArrayList<TaskInstance<?>>();
    for (long subject : subjects) {
      // The random part lets a subject be queued again while its last task is being removed.
      String instanceId = subject + ":" + UUID.randomUUID() + tag;
      tasks.add(new TaskInstance.Builder<Void>(type.name(), instanceId).priority(priority).build());
    }
    requireNonNull(clients.get(type.lane())).scheduleBatch(tasks, due());
    notifications.send(type.lane().table());
  }

  private static String ownerTag(long ownerId) {
    return "@" + ownerId;
  }

  private static Instant due() {
    return Instant.now().minus(HEAD_START);
  }
}
