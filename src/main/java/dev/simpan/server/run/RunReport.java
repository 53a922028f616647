package dev.simpan.server.run;

import dev.simpan.core.language.Source;
import dev.simpan.server.queue.QueueTicket;
import dev.simpan.server.submission.Submission;
import org.jspecify.annotations.Nullable;

/**
 * A run as its author sees it.
 *
 * @param input null for a run on the samples
 */
public record RunReport(
    long id,
    String slug,
    int revision,
    Source source,
    @Nullable String input,
    Submission.Status status,
    @Nullable RunOutcome outcome) {
  /** Its place in the queue, while it waits. */
  public @Nullable QueueTicket ticket() {
    return status == Submission.Status.QUEUED ? new QueueTicket(RunTask.TYPE, id) : null;
  }

  public boolean done() {
    return status == Submission.Status.DONE;
  }
}
