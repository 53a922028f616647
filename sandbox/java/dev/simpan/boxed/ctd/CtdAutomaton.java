package dev.simpan.boxed.ctd;

import dev.simpan.boxed.ctd.CtdRegex.Anchor;
import dev.simpan.boxed.ctd.CtdRegex.Choice;
import dev.simpan.boxed.ctd.CtdRegex.OneOf;
import dev.simpan.boxed.ctd.CtdRegex.Repeat;
import dev.simpan.boxed.ctd.CtdRegex.Sequence;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Matches a regex by following all of its states at once. So it finds the longest match, as POSIX
 * asks, never backtracks, and needs no stack however long the input is.
 */
final class CtdAutomaton {
  private static final int MATCHED = 0;

  private final int reach;
  private final int entry;

  /** A state reads a byte or tests an anchor, then goes to its next. Without either, it forks. */
  private @Nullable CtdRegex[] tests = new CtdRegex[16];

  private int[] nexts = new int[16];
  private int[] forks = new int[16];
  private int size = MATCHED + 1;

  /** The step in which each state was last entered. */
  private final long[] entered;

  private long step;
  private final int[] pending;
  private int pendingCount;
  private final int[] reading;
  private int readingCount;

  /**
   * @param reach the length of the longest input. Repeats are written out no further than that, so
   *     that {1,1000000} costs a tiny input nothing
   */
  CtdAutomaton(CtdRegex regex, int reach) {
    this.reach = reach;
    this.entry = build(regex, MATCHED);
    this.entered = new long[size];
    this.pending = new int[size];
    this.reading = new int[size];
  }

  int reach() {
    return reach;
  }

  /** Where the longest match that begins at {@code start} ends, or -1 if there is none. */
  int longest(byte[] data, int start) {
    int end = -1;
    step++;
    enter(entry);
    for (int position = start; pendingCount > 0; position++) {
      spread(position == start, position == data.length);
      if (entered[MATCHED] == step) {
        end = position;
      }
      step++;
      for (int i = 0; i < readingCount && position < data.length; i++) {
        if (tests[reading[i]] instanceof OneOf one && one.bytes().get(data[position] & 0xFF)) {
          enter(nexts[reading[i]]);
        }
      }
    }
    return end;
  }

  /** Follows the pending states as far as they go without reading. */
  private void spread(boolean atStart, boolean atEnd) {
    readingCount = 0;
    while (pendingCount > 0) {
      int state = pending[--pendingCount];
      CtdRegex test = tests[state];
      if (test instanceof OneOf) {
        reading[readingCount++] = state;
      } else if (test instanceof Anchor anchor) {
        if (anchor == Anchor.START ? atStart : atEnd) {
          enter(nexts[state]);
        }
      } else if (state != MATCHED) {
        enter(nexts[state]);
        enter(forks[state]);
      }
    }
  }

  private void enter(int state) {
    if (entered[state] != step) {
      entered[state] = step;
      pending[pendingCount++] = state;
    }
  }

  /** Adds states that match the regex and then go to {@code next}, and gives the first. */
  private int build(CtdRegex regex, int next) {
    if (regex instanceof Sequence sequence) {
      int first = next;
      for (int i = sequence.parts().size() - 1; i >= 0; i--) {
        first = build(sequence.parts().get(i), first);
      }
      return first;
    }
    if (regex instanceof Choice choice) {
      int first = build(choice.options().get(0), next);
      for (CtdRegex option : choice.options().subList(1, choice.options().size())) {
        first = add(null, build(option, next), first);
      }
      return first;
    }
    return regex instanceof Repeat repeat ? buildRepeat(repeat, next) : add(regex, next, next);
  }

  private int buildRepeat(Repeat repeat, int next) {
    int first = next;
    // Past the input's length, further rounds could only match nothing.
    if (repeat.most() > Math.max(reach, repeat.fewest())) {
      first = add(null, next, next);
      int round = build(repeat.part(), first);
      forks[first] = round;
    } else {
      for (int i = repeat.fewest(); i < repeat.most(); i++) {
        first = add(null, next, build(repeat.part(), first));
      }
    }
    for (int i = Math.min(repeat.fewest(), reach + 1); i > 0; i--) {
      first = build(repeat.part(), first);
    }
    return first;
  }

  private int add(@Nullable CtdRegex test, int next, int fork) {
    if (size == tests.length) {
      tests = Arrays.copyOf(tests, 2 * size);
      nexts = Arrays.copyOf(nexts, 2 * size);
      forks = Arrays.copyOf(forks, 2 * size);
    }
    tests[size] = test;
    nexts[size] = next;
    forks[size] = fork;
    return size++;
  }
}
