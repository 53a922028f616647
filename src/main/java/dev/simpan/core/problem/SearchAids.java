package dev.simpan.core.problem;

import dev.simpan.core.format.InputFormat;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What {@code simpan.yaml} gives to the search for a failing input, where there is no engine.
 *
 * @param inputFormat a file in the language of {@link InputFormat}
 */
public record SearchAids(
    Optional<Generator> generator, Optional<Path> inputFormat, List<KnownMistake> mistakes) {
  static final SearchAids NONE = new SearchAids(Optional.empty(), Optional.empty(), List.of());

  /** A program that prints one input when it is called with a seed and a size. */
  public record Generator(Path program, int maxSize) {}

  /** A wrong program, and the hint for learners whose programs behave like it. */
  public record KnownMistake(String id, Path program, Message hint) {}

  public SearchAids {
    mistakes = List.copyOf(mistakes);
  }

  /** Every file or folder that these name. */
  public List<Path> files() {
    return Stream.of(
            generator.map(Generator::program).stream(),
            inputFormat.stream(),
            mistakes.stream().map(KnownMistake::program))
        .flatMap(paths -> paths)
        .toList();
  }
}
