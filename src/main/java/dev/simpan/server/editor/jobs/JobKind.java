package dev.simpan.server.editor.jobs;

import dev.simpan.server.queue.Lane;
import dev.simpan.server.queue.TaskType;
import dev.simpan.server.stored.JsonFormat;

/**
 * Work on a working copy that takes a box.
 *
 * @param personal whether each editor has their own, and does not see the others'
 */
public record JobKind<R>(TaskType task, boolean personal, JsonFormat<R> format) {
  public static final JobKind<StoredTrial> TRIAL =
      of("try-draft", Lane.UPKEEP, false, StoredTrial.class);
  public static final JobKind<StoredAddition> GENERATION =
      of("generate-draft-tests", Lane.UPKEEP, true, StoredAddition.class);

  /** Uploaded or offered tests. That needs no box, so it is only ever recorded. */
  public static final JobKind<StoredAddition> ADDITION =
      of("add-draft-tests", Lane.UPKEEP, true, StoredAddition.class);

  public static final JobKind<StoredOffers> STRENGTHENING =
      of("strengthen-draft", Lane.SURVEYS, false, StoredOffers.class);
  public static final JobKind<StoredRuling> OUTPUT =
      of("try-output", Lane.UPKEEP, true, StoredRuling.class);
  public static final JobKind<StoredAttempt> ATTEMPT =
      of("solve-draft", Lane.UPKEEP, true, StoredAttempt.class);

  /** Someone is watching each, so it goes before the previews and the surveys of its lane. */
  private static final int PRIORITY = 35;

  private static <R> JobKind<R> of(String name, Lane lane, boolean personal, Class<R> result) {
    return new JobKind<>(
        new TaskType(name, lane, PRIORITY),
        personal,
        JsonFormat.of(1, result, same -> same, same -> same));
  }
}
