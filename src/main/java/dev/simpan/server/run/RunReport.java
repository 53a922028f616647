package dev.simpan.server.run;

import dev.simpan.core.language.Source;
import dev.simpan.server.submission.Submission;
import org.jspecify.annotations.Nullable;

/**
 * A run as its author sees it.
 *
 * @param input null for a run on the samples
 * @param queuePosition from 1 while it waits, else 0
 */
public record RunReport(
    long id,
    String slug,
    int revision,
    Source source,
    @Nullable String input,
    Submission.Status status,
    int queuePosition,
    @Nullable RunOutcome outcome) {
  public boolean done() {
    return status == Submission.Status.DONE;
  }
}
