package dev.simpan.core.language.hint;

import dev.simpan.core.language.Crash;
import dev.simpan.core.language.SourceFile;
import dev.simpan.core.language.SourceFiles;
import dev.simpan.core.language.hint.Symptom.Kind;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.RunResult.Details;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the end of a box into a {@link RunResult}, in any language.
 *
 * <p>This is where a hidden test stays hidden: the notes are built from a standard exception's
 * name, a line that exists, one of a few signals, and the source. Nothing else from a run gets in.
 */
public final class RunDiagnosis {
  private static final int ERROR_OUTPUT_BYTES = 64 * 1024;
  private static final int MESSAGE_BYTES = 1024;
  private static final int SIGNALED_EXIT_CODE = 128;
  private static final int SIGABRT = 6;
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          4, "run.illegal-instruction",
          5, "run.illegal-instruction",
          6, "run.abort",
          7, "run.segmentation-fault",
          8, "run.arithmetic-fault",
          11, "run.segmentation-fault");

  private final Hints hints;
  private final int lineCount;

  public RunDiagnosis(SourceFiles files) {
    this.hints = new Hints(files);
    this.lineCount = files.only().map(SourceFile::lineCount).orElse(0);
  }

  /**
   * @param crash what the program said of its own failure, if anything
   */
  public RunResult of(BoxResult box, Optional<Crash> crash) {
    return switch (box.ending()) {
      case OUTPUT_LIMIT -> plain(Outcome.OLE, box, notes(Symptom.of(Kind.OLE)), null);
      case MEMORY_LIMIT -> overMemory(box);
      // Other threads often wait for ever on one that crashed. The crash is the cause.
      case CPU_LIMIT, WALL_LIMIT ->
          crash.map(cause -> crashed(box, cause)).orElseGet(() -> overTime(box));
      case EXITED, SIGNALED ->
          box.succeeded()
              ? plain(
                  Outcome.OK,
                  box,
                  notes(Symptom.of(Kind.WA)),
                  crash.map(c -> crashed(box, c)).orElse(null))
              : crashed(box, crash.orElse(Crash.UNEXPLAINED));
    };
  }

  public RunResult overMemory(BoxResult box) {
    return plain(Outcome.MLE, box, notes(Symptom.of(Kind.MLE)), null);
  }

  private RunResult overTime(BoxResult box) {
    boolean idle = box.ending() == Ending.WALL_LIMIT;
    var symptom = new Symptom(Kind.TLE, idle ? "run.idle" : "", 0, "");
    return plain(
        Outcome.TLE, box, idle ? notes(symptom, Message.of("run.idle")) : notes(symptom), null);
  }

  private RunResult crashed(BoxResult box, Crash crash) {
    int line = crash.line() >= 1 && crash.line() <= lineCount ? crash.line() : 0;
    Message cause = cause(box, crash, line);
    String named =
        crash.outOfMemory() || crash.standardType().isEmpty() ? cause.key() : crash.standardType();
    List<Message> notes =
        notes(new Symptom(crash.outOfMemory() ? Kind.MLE : Kind.RE, named, line, ""), cause);
    Outcome outcome = crash.outOfMemory() ? Outcome.MLE : Outcome.RE;
    return new RunResult(
        outcome, timeMs(box), box.memoryKiB(), notes, line, details(box, crash), null);
  }

  private static Message cause(BoxResult box, Crash crash, int line) {
    if (crash.outOfMemory()) {
      return at("run.out-of-memory", line);
    }
    if (!crash.standardType().isEmpty()) {
      return line == 0
          ? Message.of("run.exception", crash.standardType())
          : Message.of("run.exception-at", crash.standardType(), line);
    }
    if (!crash.type().isEmpty()) {
      return at("run.other-exception", line);
    }
    if (box.ending() == Ending.SIGNALED) {
      return line == 0
          ? Message.of(SIGNALS.getOrDefault(box.signal(), "run.signal"))
          : Message.of(box.signal() == SIGABRT ? "run.assertion-at" : "run.no-return-at", line);
    }
    return at("run.exit", line);
  }

  private static Message at(String key, int line) {
    return line == 0 ? Message.of(key) : Message.of(key + "-at", line);
  }

  private List<Message> notes(Symptom symptom, Message... facts) {
    return Stream.concat(Stream.of(facts), hints.afterRun(symptom).stream()).toList();
  }

  private static RunResult plain(
      Outcome outcome, BoxResult box, List<Message> notes, @Nullable RunResult ifOutputIsWrong) {
    return new RunResult(
        outcome,
        timeMs(box),
        box.memoryKiB(),
        notes,
        0,
        details(box, Crash.UNEXPLAINED),
        ifOutputIsWrong);
  }

  private static int timeMs(BoxResult box) {
    return Math.toIntExact(box.cpu().toMillis());
  }

  private static Details details(BoxResult box, Crash crash) {
    return new Details(
        box.ending() == Ending.SIGNALED ? SIGNALED_EXIT_CODE + box.signal() : box.exitCode(),
        SafeText.of(box.errors(), ERROR_OUTPUT_BYTES),
        SafeText.of(crash.type(), MESSAGE_BYTES),
        SafeText.of(crash.message(), MESSAGE_BYTES),
        box.parting());
  }
}
