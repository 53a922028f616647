package dev.simpan.server.queue;

import java.util.Locale;

/** A queue with its own table and threads, so that one kind of work cannot hold up another. */
public enum Lane {
  /** What a learner waits for. */
  SUBMISSIONS,
  /** Checks, previews and rejudging. */
  UPKEEP,

  /** Searches for a failing input, and replays. */
  EXPLANATIONS,

  /** Long work whose results only admins read. */
  SURVEYS;

  /** The table's name, which is also the topic that wakes the lane's workers. */
  public String table() {
    return "queue_" + name().toLowerCase(Locale.ROOT);
  }
}
