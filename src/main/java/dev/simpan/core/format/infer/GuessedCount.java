package dev.simpan.core.format.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A count as a simple function of one or two earlier integers, which are named by their slots.
 *
 * @param a a slot, or the count itself if it is constant
 */
record GuessedCount(CountForm form, int a, int b) {
  static final long NONE = -1;

  private static final int LARGEST = 100_000_000;

  enum CountForm {
    SAME("A", 0),
    ONE_LESS("A-1", 0.4),
    ONE_MORE("A+1", 0.8),
    TWICE("2*A", 0.8),
    TWICE_LESS_ONE("2*A-1", 1.4),
    TWICE_AND_ONE("2*A+1", 1.4),
    THRICE("3*A", 1.5),
    SQUARE("A*A", 1.2),
    PAIRS("A*(A-1)/2", 1.4),
    POWER_OF_TWO("2^A", 1.4),
    SUM("A+B", 1.8),
    PRODUCT("A*B", 1.4),
    DIFFERENCE("A-B", 1.6),
    DIFFERENCE_AND_ONE("A-B+1", 1.8),
    CONSTANT("", 1.6);

    private final String written;
    private final double cost;

    CountForm(String written, double cost) {
      this.written = written;
      this.cost = cost;
    }
  }

  static GuessedCount constant(int count) {
    return new GuessedCount(CountForm.CONSTANT, count, count);
  }

  /** All the counts that those slots offer, the plainest first. */
  static List<GuessedCount> over(List<Integer> slots) {
    var counts = new ArrayList<GuessedCount>();
    for (CountForm form : CountForm.values()) {
      boolean ordered = form.written.contains("-B");
      for (int a : form == CountForm.CONSTANT ? List.<Integer>of() : slots) {
        for (int b : slots) {
          if (form.written.contains("B") ? a < b || (ordered && a > b) : a == b) {
            counts.add(new GuessedCount(form, a, b));
          }
        }
      }
    }
    return counts;
  }

  /** How unlikely it is. */
  double cost() {
    return form.cost;
  }

  List<Integer> slots() {
    return form == CountForm.CONSTANT ? List.of() : List.of(a, b);
  }

  /** Negative if these values give no count. */
  long of(long[] values) {
    if (form == CountForm.CONSTANT) {
      return a;
    }
    long x = values[a];
    long y = values[b];
    if (x < 0 || y < 0 || x > LARGEST || y > LARGEST) {
      return NONE;
    }
    return switch (form) {
      case SAME, CONSTANT -> x;
      case ONE_LESS -> x - 1;
      case ONE_MORE -> x + 1;
      case TWICE -> 2 * x;
      case TWICE_LESS_ONE -> 2 * x - 1;
      case TWICE_AND_ONE -> 2 * x + 1;
      case THRICE -> 3 * x;
      case SQUARE, PRODUCT -> x * y;
      case PAIRS -> x * (x - 1) / 2;
      case POWER_OF_TWO -> x < 30 ? 1L << x : NONE;
      case SUM -> x + y;
      case DIFFERENCE -> x - y;
      case DIFFERENCE_AND_ONE -> x - y + 1;
    };
  }

  String write(IntFunction<String> names) {
    return form == CountForm.CONSTANT
        ? String.valueOf(a)
        : form.written.replace("A", names.apply(a)).replace("B", names.apply(b));
  }
}
