package dev.simpan.core.problem.io;

import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** How a solution gets its input and gives its output. */
public sealed interface ProgramIo {
  /** Standard input and output. */
  record Standard() implements ProgramIo {}

  /** Files in its working folder. One of the two names may be empty, for the standard stream. */
  record InFiles(String input, String output) implements ProgramIo {
    private static final Pattern NAME = Pattern.compile("|[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]{0,63}");

    public boolean hasUsableNames() {
      return NAME.matcher(input).matches()
          && NAME.matcher(output).matches()
          && !input.equals(output);
    }

    /** What a learner is told of it. */
    public Message rule() {
      return Message.of(
          input.isEmpty()
              ? "judge.file-output"
              : output.isEmpty() ? "judge.file-input" : "judge.file-both",
          input,
          output);
    }
  }

  /** A dialogue with this program of the package. */
  record Interactive(Path interactor, Convention convention) implements ProgramIo {}

  /** What a learner must know of it. */
  default Optional<Message> notice() {
    return this instanceof InFiles files
        ? Optional.of(files.rule())
        : this instanceof Interactive
            ? Optional.of(Message.of("judge.interactive"))
            : Optional.empty();
  }

  /** The solution, so that a run with an input and an output file works on this problem. */
  default Program adapt(Program solution) {
    return this instanceof InFiles files && !(solution instanceof FileProgram)
        ? new FileProgram(solution, files)
        : solution;
  }
}
