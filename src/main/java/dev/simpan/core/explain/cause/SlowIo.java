package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.edit.CodeEdits;
import dev.simpan.core.explain.cause.edit.SourceCode;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Names slow reading or printing: with those made fast and nothing else changed, the program passes
 * well within the limit.
 */
final class SlowIo {
  private static final Pattern JAVA =
      Pattern.compile(
          "\\bScanner\\b|\\bout\\s*+\\.\\s*+(?:print|format)|\\bflush\\b|System\\.out\\s*+,\\s*+true");
  private static final Pattern PYTHON = Pattern.compile("\\b(?:input|print|flush)\\s*+\\(");
  private static final Pattern CIN = Pattern.compile("\\bcin\\b");
  private static final Pattern COUT = Pattern.compile("\\bcout\\b");
  private static final Pattern C_INPUT =
      Pattern.compile("\\b(?:f?scanf|getchar\\w*+|f?getc|fgets|fread)\\s*+\\(");
  private static final Pattern C_OUTPUT =
      Pattern.compile("\\b(?:f?printf|putchar\\w*+|f?putc|f?puts|fwrite)\\s*+\\(");
  private static final Pattern UNSYNCED =
      Pattern.compile("sync_with_stdio\\s*+\\(\\s*+(?:false|0|NULL)");
  private static final Pattern UNTIED = Pattern.compile("\\bcin\\s*+\\.\\s*+tie\\s*+\\(");
  private static final Pattern OWN_ENDL = Pattern.compile("#\\s*+define\\s++endl\\b");

  private SlowIo() {}

  static Cause find(Suspect suspect) throws ProblemException, IOException, InterruptedException {
    Optional<Variant> fast = madeFast(suspect.dialect(), suspect.code());
    Optional<TestRun> run = fast.isPresent() ? suspect.run(fast.get()) : Optional.empty();
    if (run.isEmpty() || !suspect.isMendedIn(run)) {
      return Cause.NONE;
    }
    return new Cause(null, 0, List.of(Message.of("cause.slow-io", run.get().run().timeMs())))
        .named("slow-io", "cause.hint-slow-io-" + suspect.dialect().id());
  }

  /** Empty if there is nothing to make faster. */
  private static Optional<Variant> madeFast(Dialect dialect, SourceCode code) {
    return switch (dialect) {
      case JAVA -> Optional.of(Variant.of(code.text(), "fast-io")).filter(unused -> code.has(JAVA));
      case PYTHON ->
          Optional.of(Variant.script("fast_io.py", code.text())).filter(unused -> code.has(PYTHON));
      case C, CPP ->
          Optional.of(buffered(code))
              .filter(edits -> !edits.isEmpty())
              .map(edits -> Variant.of(edits.text()));
    };
  }

  private static CodeEdits buffered(SourceCode code) {
    var edits =
        new CodeEdits(code)
            .inCode(
                "(?:std::)?\\b(?:fflush|setv?buf)\\s*+\\(\\s*+std(?:out|in)\\b[^();]*+\\)",
                "(void) 0")
            .inCode("<<\\s*+(?:std::)?(?:flush|unitbuf)\\b", "")
            .inCode("\\bcout\\s*+\\.\\s*+flush\\s*+\\(\\s*+\\)", "cout.good()");
    if (!code.has(OWN_ENDL)) {
      edits.inCode("(?:std::)?\\bendl\\b", "'\\n'");
    }
    boolean mixed = (code.has(CIN) && code.has(C_INPUT)) || (code.has(COUT) && code.has(C_OUTPUT));
    if ((code.has(CIN) || code.has(COUT)) && !mixed && !code.has(UNSYNCED)) {
      edits.append("static const bool simpan_unsynced = std::ios::sync_with_stdio(false);");
    }
    if (code.has(CIN) && !code.has(UNTIED)) {
      edits.append("static const auto simpan_untied = std::cin.tie(nullptr);");
    }
    return edits;
  }
}
