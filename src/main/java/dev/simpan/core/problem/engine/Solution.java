package dev.simpan.core.problem.engine;

import java.util.List;

/**
 * What an engine made of an input.
 *
 * @param <A> the answer, as text or as the file that holds it
 */
public sealed interface Solution<A> {
  /** The warnings name what is allowed, but may fail correct programs. */
  record Solved<A>(A answer, List<Remark> warnings) implements Solution<A> {
    public Solved {
      warnings = List.copyOf(warnings);
    }
  }

  /** The input breaks a constraint. */
  record Invalid<A>(Remark remark) implements Solution<A> {}
}
