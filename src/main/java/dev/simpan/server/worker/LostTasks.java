package dev.simpan.server.worker;

import static java.util.Objects.requireNonNull;

import dev.simpan.server.queue.Claim;
import dev.simpan.server.queue.Claims;
import dev.simpan.server.queue.Task;
import dev.simpan.server.queue.TaskType;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Puts the tasks of a worker that has fallen silent back in their old places. */
final class LostTasks {
  /** After an outage, live workers look silent for a moment. */
  private static final Duration BENEFIT_OF_DOUBT = LaneRunner.HEARTBEAT.multipliedBy(2);

  private final Map<TaskType, Task> tasks;
  private final Claims claims;
  private Map<Claims.Silent, Instant> suspectedSince = Map.of();

  LostTasks(List<Task> tasks, Claims claims) {
    this.tasks = tasks.stream().collect(Collectors.toMap(Task::type, task -> task));
    this.claims = claims;
  }

  void recover() {
    var earlier = suspectedSince;
    // Before the query, so that one that fails forgets all suspicions.
    suspectedSince = new HashMap<>();
    for (Claims.Silent silent : claims.silentFor(LaneRunner.SILENCE, tasks.keySet())) {
      Instant since = earlier.getOrDefault(silent, Instant.now());
      suspectedSince.put(silent, since);
      if (since.plus(BENEFIT_OF_DOUBT).isBefore(Instant.now())) {
        Claim claim = silent.claim();
        Task task = requireNonNull(tasks.get(claim.type()));
        claims.release(task, claim, TaskRunner.failuresAfterLoss(claim), claim.due());
      }
    }
  }
}
