package dev.simpan.server.worker;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.kagkarlsson.scheduler.task.DeadExecutionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import java.time.Duration;
import java.util.Collections;
import java.util.Set;

/** Puts a task whose worker has fallen silent back in its old place, and counts a failure. */
final class LostTasks implements DeadExecutionHandler<Void> {
  private final Set<String> suspected =
      Collections.newSetFromMap(
          Caffeine.newBuilder()
              .expireAfterWrite(Duration.ofMinutes(1))
              .<String, Boolean>build()
              .asMap());

  /** Acts only at the second finding: after an outage, live workers look silent for a moment. */
  @Override
  public void deadExecution(ExecutionComplete lost, ExecutionOperations<Void> queue) {
    Execution task = lost.getExecution();
    if (!suspected.add(task.taskInstance.getId() + " " + task.lastHeartbeat)) {
      queue.reschedule(lost, task.executionTime);
    }
  }
}
