package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.FingerprintSet;
import dev.simpan.core.format.model.FormatBound;
import dev.simpan.core.format.model.FormatModel;
import dev.simpan.core.format.model.InputField;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes inputs of a format. It tries anew, in another style, until the validator accepts one. */
public final class FormatGenerator {
  private static final int MAX_SIZE = 1_000_000;
  private static final int ATTEMPTS = 40;
  private static final int SIZE_AT_LOWER_BOUND = 12;
  private static final int SIZE_AT_UPPER_BOUND = 100_000;

  /** Attempts stop once they have planned this many items in all. */
  private static final int ITEMS_IN_ALL = 2_500_000;

  private final FormatTraits traits;
  private final Predicate<String> isValid;

  public FormatGenerator(FormatModel model, Predicate<String> isValid) {
    this.traits = new FormatTraits(model);
    this.isValid = isValid;
  }

  public Optional<String> generate(long seed, int size, boolean large) {
    return generate(seed, size, large, null);
  }

  public Optional<String> generateAt(FormatBound bound, long seed) {
    boolean isCount = !(bound.subject() instanceof InputField field) || traits.isCount(field);
    int large = isCount ? largestSize() : Math.min(largestSize(), SIZE_AT_UPPER_BOUND);
    int size = bound.upper() ? large : SIZE_AT_LOWER_BOUND;
    return generate(seed, size, bound.upper(), bound);
  }

  private Optional<String> generate(
      long seed, int size, boolean large, @Nullable FormatBound pinned) {
    int wanted = Math.max(1, Math.min(size, MAX_SIZE));
    var random =
        new SplittableRandom(FingerprintSet.extend(FingerprintSet.extend(0, seed), wanted));
    double planned = 0;
    for (int attempt = 0; attempt < ATTEMPTS && planned < ITEMS_IN_ALL; attempt++) {
      // Assertions may need a few more items than were asked for, or be too hard to meet at scale.
      int aim = (int) (wanted * Math.pow(0.7, wanted > 100 ? attempt / 2 : 0)) + attempt / 3;
      SizePlan plan = SizePlan.of(traits, Math.max(1, aim), large, pinned, random);
      planned += Math.min(plan.items(), ITEMS_IN_ALL / 2.0);
      if (plan.items() <= FormatModel.MAX_ITEMS) {
        Optional<String> input = new InputWriter(traits, plan, random).write().filter(isValid);
        if (input.isPresent()) {
          return input;
        }
      }
    }
    return Optional.empty();
  }

  public int largestSize() {
    if (!traits.hasCounts()) {
      return MAX_SIZE;
    }
    double reach = SizePlan.of(traits, MAX_SIZE, true, null, new SplittableRandom(0)).reach();
    // Counts move in steps, so a plan that could grow further stops a little short.
    return reach > 0.95 * MAX_SIZE ? MAX_SIZE : (int) Math.max(1, Math.ceil(reach));
  }
}
