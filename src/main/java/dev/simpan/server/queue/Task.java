package dev.simpan.server.queue;

import dev.simpan.core.judge.JudgeCore;
import java.io.IOException;

/**
 * Work that a feature declares as a bean, and a worker runs. Its subject is the id of a row. A task
 * can run twice, even at the same time, so it checks that its result is still wanted as it stores
 * it.
 */
public interface Task {
  /** What the queue does after a run. */
  enum Next {
    DONE,
    /** Runs it again, after whatever else is waiting. */
    AGAIN,
    /** Looks again in a minute, in case another run that has taken over does not finish. */
    LATER
  }

  TaskType type();

  Next run(long subject, JudgeCore core) throws IOException, InterruptedException;

  /** Called in the transaction that puts an unfinished task back. It must wait for no lock. */
  default void requeued(long subject) {}

  /** Called in place of a run, once the task has failed or killed its worker too often. */
  void giveUp(long subject);
}
