package dev.simpan.boxed.ctd;

import java.util.BitSet;
import java.util.List;

/** A POSIX extended regular expression over bytes, as a tree. */
sealed interface CtdRegex {
  int UNBOUNDED = Integer.MAX_VALUE;

  /** Of an automaton, which takes some 30 bytes for each. */
  int MAX_STATES = 1 << 24;

  /** How many states its automaton has at most. Any count past the limit may stand for another. */
  long states();

  record OneOf(BitSet bytes) implements CtdRegex {
    @Override
    public long states() {
      return 1;
    }
  }

  enum Anchor implements CtdRegex {
    /** Where the match begins. */
    START,
    /** The end of the whole input. */
    END;

    @Override
    public long states() {
      return 1;
    }
  }

  record Sequence(List<CtdRegex> parts) implements CtdRegex {
    @Override
    public long states() {
      // An empty one counts too, or its repeats would cost time without limit.
      return Math.max(1, parts.stream().mapToLong(CtdRegex::states).sum());
    }
  }

  record Choice(List<CtdRegex> options) implements CtdRegex {
    @Override
    public long states() {
      return options.size() + options.stream().mapToLong(CtdRegex::states).sum();
    }
  }

  record Repeat(CtdRegex part, int fewest, int most) implements CtdRegex {
    @Override
    public long states() {
      long copies = most == UNBOUNDED ? fewest + 1L : Math.max(1, most);
      return Math.min(MAX_STATES + 1L, copies * (Math.min(MAX_STATES, part.states()) + 1));
    }
  }
}
