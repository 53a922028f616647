package dev.simpan.core.problem.engine;

import java.util.List;
import java.util.Optional;

/**
 * A generated input with its answer.
 *
 * @param wrongAnswers the output under each wrong rule that was asked for; empty where it crashes
 */
public record GeneratedInput(String input, String answer, List<Optional<String>> wrongAnswers) {
  public GeneratedInput {
    wrongAnswers = List.copyOf(wrongAnswers);
  }
}
