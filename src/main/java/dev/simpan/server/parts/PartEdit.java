package dev.simpan.server.parts;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A change to one part.
 *
 * @param hash null where the part is removed
 * @param base the hash that it had, or null where it is new
 */
public record PartEdit(Part part, @Nullable String hash, @Nullable String base) {
  /** Whether the part has meanwhile become a third thing. */
  public boolean conflictsWith(ProblemParts now) {
    String current = now.hash(part);
    return !Objects.equals(current, base) && !Objects.equals(current, hash);
  }
}
