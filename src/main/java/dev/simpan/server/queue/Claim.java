package dev.simpan.server.queue;

import java.time.Instant;

/**
 * A task that a worker has taken.
 *
 * @param version changes when the task is taken or put back, so an outdated claim can do nothing
 * @param due when it was due, which is its place in the queue
 */
public record Claim(TaskType type, String instanceId, long version, int failures, Instant due) {
  public long subject() {
    return TaskQueue.subject(instanceId);
  }
}
