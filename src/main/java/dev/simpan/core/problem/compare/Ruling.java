package dev.simpan.core.problem.compare;

import dev.simpan.core.text.Message;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A checker's word on one output.
 *
 * @param difference from a built-in comparison that rejected it
 * @param remarks from a package's own checker that rejected it
 */
public record Ruling(boolean accepted, @Nullable Difference difference, List<Message> remarks) {
  static final Ruling ACCEPTED = new Ruling(true, null, List.of());

  public Ruling {
    remarks = List.copyOf(remarks);
  }

  static Ruling of(Optional<Difference> difference) {
    return difference.map(found -> new Ruling(false, found, List.of())).orElse(ACCEPTED);
  }
}
