package dev.simpan.core.explain;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.explain.growth.Growth;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of the search for an input that a program fails.
 *
 * @param inputsTried how many inputs the program was run on
 * @param counterexample set when the status is {@code FOUND}
 * @param growth has points only for a program that ran out of time
 * @param disagreements between the package's own programs. They are for the admin alone
 */
public record Explanation(
    Status status,
    int inputsTried,
    @Nullable Counterexample counterexample,
    Growth growth,
    List<Message> disagreements) {
  static final Explanation OFF = new Explanation(Status.OFF, 0, null);

  /** How a search ended. */
  public enum Status {
    FOUND,
    NONE,
    /** Nothing makes inputs and vouches for them. */
    OFF
  }

  public Explanation {
    disagreements = List.copyOf(disagreements);
  }

  public Explanation(Status status, int inputsTried, @Nullable Counterexample counterexample) {
    this(status, inputsTried, counterexample, Growth.NONE, List.of());
  }

  Explanation withDisagreements(List<Message> found) {
    return new Explanation(status, inputsTried, counterexample, growth, found);
  }

  /** With only the start of each text. */
  public Explanation abridged(int bytes) {
    Counterexample start = counterexample == null ? null : counterexample.abridged(bytes);
    return new Explanation(status, inputsTried, start, growth, disagreements);
  }

  public Message summary() {
    return switch (status) {
      case FOUND ->
          Message.of(
              requireNonNull(counterexample).verdict() == Verdict.TLE
                  ? "explain.found-slow"
                  : "explain.found");
      case NONE -> Message.of("explain.none", inputsTried);
      case OFF -> Message.of("explain.off");
    };
  }
}
