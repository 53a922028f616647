package dev.simpan.core.format.generate;

import dev.simpan.core.format.model.Bindings;
import dev.simpan.core.format.model.Formula.RunningTotal;
import dev.simpan.core.format.model.Formula.TotalKind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts counted letters, words or numbers where a count needs them. Each slot gets one with the
 * chance "still needed / slots left", so they spread evenly and the last slots make up the rest.
 */
final class CountedSlots {
  private static final int REDRAWS = 30;

  private final SplittableRandom random;
  private final List<OpenCount> counts = new ArrayList<>();

  private static final class OpenCount {
    final RunningTotal total;
    double needed;
    double room;
    double slots;

    OpenCount(RunningTotal total) {
      this.total = total;
    }

    boolean forbids(Object item) {
      return (room < 1 || room <= needed) && total.counts(item);
    }
  }

  /** For one value of a field, which has {@code width} slots. */
  CountedSlots(
      List<TotalQuota> quotas,
      int width,
      Bindings bindings,
      LoopPosition position,
      SplittableRandom random) {
    this.random = random;
    for (TotalQuota quota : quotas) {
      if (quota.total().kind() == TotalKind.COUNT) {
        BigDecimal needed = quota.needed(bindings);
        BigDecimal room = quota.room(bindings);
        var count = new OpenCount(quota.total());
        count.needed = needed == null ? 0 : needed.doubleValue();
        count.room = room == null ? Double.POSITIVE_INFINITY : room.doubleValue();
        count.slots = (position.toCome(quota.total().scope()) + 1.0) * width;
        counts.add(count);
        bindings.spend(width);
      }
    }
  }

  boolean isEmpty() {
    return counts.isEmpty();
  }

  /** What goes into the next slot: {@code drawn}, unless a count needs or forbids something. */
  Object fill(Object drawn, Supplier<Object> redraw) {
    Object item = needed(drawn instanceof Character);
    if (item == null) {
      item = drawn;
      for (int i = 0; i < REDRAWS && isForbidden(item); i++) {
        item = redraw.get();
      }
    }
    for (OpenCount count : counts) {
      count.slots--;
      if (count.total.counts(item)) {
        count.needed--;
        count.room--;
      }
    }
    return item;
  }

  private @Nullable Object needed(boolean letter) {
    double roll = random.nextDouble();
    for (OpenCount count : counts) {
      roll -= Math.max(0, count.needed) / count.slots;
      if (roll < 0) {
        Object counted = count.total.counted();
        if (letter && counted instanceof String letters) {
          return letters.charAt(random.nextInt(letters.length()));
        }
        return counted;
      }
    }
    return null;
  }

  private boolean isForbidden(Object item) {
    for (OpenCount count : counts) {
      if (count.forbids(item)) {
        return true;
      }
    }
    return false;
  }
}
