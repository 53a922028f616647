package dev.simpan.engine;

import java.util.List;
import java.util.Optional;

/**
 * The rules of one problem. Only {@link #parse} and {@link #solve} are required; each further
 * method switches on one feature of the judge.
 *
 * <p>An engine is a public class with a public constructor without parameters. It runs in a box,
 * with the JDK alone. Every method gives the same result for the same arguments, and leaves its
 * game unchanged.
 *
 * @param <G> a parsed input
 */
public interface Engine<G> {
  /** The size at which {@link #generate} reaches the problem's largest inputs. */
  int MAX_SIZE = 100;

  /** Reads an input strictly. Every line of a valid input ends with {@code \n}. */
  G parse(String input) throws InvalidInputException;

  /** The expected output. */
  String solve(G game);

  /** What is allowed in this input, but may fail correct programs. */
  default List<Remark> warnings(G game) {
    return List.of();
  }

  /** A valid input, tiny at size 1 and as large as allowed at {@link #MAX_SIZE}. */
  default Optional<String> generate(long seed, int size) {
    return Optional.empty();
  }

  /** Valid inputs that are each simpler than this one, the boldest cut first. */
  default List<String> smaller(G game) {
    return List.of();
  }

  /** The game turn by turn, beginning with the state before the first turn. */
  default List<Step> steps(G game) {
    return List.of();
  }

  /** The rules that people get wrong. */
  default List<Mistake<G>> mistakes() {
    return List.of();
  }
}
