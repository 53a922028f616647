package dev.simpan.core.problem.engine;

import java.util.List;

/**
 * What an engine made of an input.
 *
 * @param <A> the answer, as text or as the file that holds it
 */
public sealed interface EngineAnswer<A> {
  /** The warnings name what is allowed, but may fail correct programs. */
  record Solved<A>(A answer, List<InputRemark> warnings) implements EngineAnswer<A> {
    public Solved {
      warnings = List.copyOf(warnings);
    }
  }

  /** The input breaks a constraint. */
  record Invalid<A>(InputRemark remark) implements EngineAnswer<A> {}
}
