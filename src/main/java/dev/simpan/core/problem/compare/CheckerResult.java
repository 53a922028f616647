package dev.simpan.core.problem.compare;

import dev.simpan.core.problem.score.Award;
import dev.simpan.core.text.Message;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A checker's word on one output.
 *
 * @param difference from a built-in comparison that rejected it
 * @param remarks from a package's own checker that rejected it
 * @param award the score that such a checker gave, if any
 */
public record CheckerResult(
    boolean accepted,
    @Nullable Difference difference,
    List<Message> remarks,
    @Nullable Award award) {
  public static final CheckerResult ACCEPTED = new CheckerResult(true, null, List.of(), null);

  public CheckerResult {
    remarks = List.copyOf(remarks);
  }

  static CheckerResult of(Optional<Difference> difference) {
    return difference
        .map(found -> new CheckerResult(false, found, List.of(), null))
        .orElse(ACCEPTED);
  }
}
