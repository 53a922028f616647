package dev.simpan.core.language.program;

import dev.simpan.core.sandbox.box.Interlocutor;
import dev.simpan.core.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one run ended. Everything but {@code details} may be shown to a learner for a hidden test.
 *
 * @param notes at most a standard exception class, a line of the source, and hints that follow from
 *     those and the source. With the outcome OK, they are of use only if the output is wrong
 * @param crashLine a line that exists in the source, or 0
 * @param ifOutputIsWrong set when a second thread crashed but the process ended normally. Right
 *     output is still accepted; wrong output is blamed on the crash, by using this result instead
 */
public record RunResult(
    Outcome outcome,
    int timeMs,
    long memoryKiB,
    List<Message> notes,
    int crashLine,
    Details details,
    @Nullable RunResult ifOutputIsWrong) {
  public RunResult {
    notes = List.copyOf(notes);
  }

  /** OK says that the program ended normally within its limits, and nothing about its output. */
  public enum Outcome {
    OK,
    TLE,
    MLE,
    OLE,
    RE
  }

  /**
   * What the program chose to say. It could spell out its input here, so this is not for a learner
   * unless the input is theirs to see. The texts are bounded, safe to store, and empty when absent.
   *
   * @param exitCode 128 plus the signal's number when a signal ended the program
   * @param exceptionClass the uncaught exception's own class, which may be one of the program's
   * @param parting how its interactor ended, if it had one that was heard
   */
  public record Details(
      int exitCode,
      String errorOutput,
      String exceptionClass,
      String exceptionMessage,
      Interlocutor.@Nullable Parting parting) {
    /** The exception and the exit code of a crash. */
    public List<Message> words() {
      var words = new ArrayList<Message>();
      if (!exceptionClass.isEmpty()) {
        words.add(
            Message.verbatim(
                exceptionClass + (exceptionMessage.isEmpty() ? "" : ": " + exceptionMessage)));
      }
      if (exitCode != 0) {
        words.add(Message.of("judge.exit-code", exitCode));
      }
      return words;
    }
  }

  public RunResult as(Outcome other, List<Message> otherNotes) {
    return new RunResult(other, timeMs, memoryKiB, otherNotes, crashLine, details, ifOutputIsWrong);
  }

  /** For a program whose interactor had already ruled, so that its end says nothing. */
  public RunResult cutShort(int limitMs) {
    return new RunResult(
        Outcome.OK, Math.min(timeMs, limitMs), memoryKiB, List.of(), 0, details, null);
  }
}
