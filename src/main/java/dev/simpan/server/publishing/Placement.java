package dev.simpan.server.publishing;

import java.util.Optional;

/**
 * Where a new problem goes.
 *
 * @param course the slug of the course that is to own it, or empty
 * @param visible empty if nothing was said. A course's problem starts hidden
 */
public record Placement(String course, Optional<Boolean> visible) {
  public Placement {
    visible = course.isEmpty() ? visible : Optional.of(false);
  }
}
