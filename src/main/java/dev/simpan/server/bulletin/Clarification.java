package dev.simpan.server.bulletin;

import dev.simpan.server.assignment.AssignedProblem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A question with its answer. An announcement is an answer with no question.
 *
 * @param problem the one that it is about, if that may be named
 * @param asker their username, or empty where the viewer may not know it
 */
public record Clarification(
    long id,
    @Nullable AssignedProblem problem,
    String asker,
    String askerName,
    String question,
    Instant createdAt,
    String answer,
    String answerer,
    @Nullable Instant answeredAt,
    Audience audience) {
  public boolean isAnnouncement() {
    return question.isEmpty();
  }
}
