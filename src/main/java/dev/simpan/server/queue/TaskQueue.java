package dev.simpan.server.queue;

import static java.util.Objects.requireNonNull;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.simpan.server.database.Signals;
import dev.simpan.server.database.Sql;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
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
  private static final int MAX_DEMOTION = 10_000;

  private final Map<Lane, SchedulerClient> clients = new EnumMap<>(Lane.class);
  private final Signals signals;
  private final Sql sql;

  TaskQueue(DataSource source, Signals signals, Sql sql) {
    this.signals = signals;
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
    if (subjects.isEmpty()) {
      return;
    }
    int priority = type.priority() - (int) Math.min(demotion, MAX_DEMOTION);
    var tasks = new ArrayList<TaskInstance<?>>();
    for (long subject : subjects) {
      // The random part lets a subject be queued again while its last task is being removed.
      String instanceId = subject + ":" + UUID.randomUUID();
      tasks.add(new TaskInstance.Builder<Void>(type.name(), instanceId).priority(priority).build());
    }
    requireNonNull(clients.get(type.lane())).scheduleBatch(tasks, Instant.now());
    signals.send(type.lane().table());
  }

  /** The task's place among those that wait in its lane, from 1. It is 0 once a worker has it. */
  public int position(TaskType type, long subject) {
    return (int)
        sql.number(
            """
            select count(*) from %1$s mine join %1$s other
              on not other.picked
              and (other.priority, mine.execution_time) >= (mine.priority, other.execution_time)
            where mine.task_name = ? and starts_with(mine.task_instance, ?) and not mine.picked
            """
                .formatted(type.lane().table()),
            type.name(),
            subject + ":");
  }
}
