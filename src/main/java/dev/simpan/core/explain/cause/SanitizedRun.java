package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.edit.CodeEdits;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.program.Instruments;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a C or C++ program did when it ran under the address and undefined-behaviour sanitizers.
 *
 * @param passed whether it was right that time, so that its failure depends on how it is compiled
 * @param edits those with which it was compiled, and to which the faults' columns refer
 */
record SanitizedRun(List<NativeFault> faults, boolean passed, CodeEdits edits) {
  /**
   * Libstdc++'s debug mode checks a whole range at each binary search, so it suits no large input.
   */
  private static final int DEBUG_MODE_BYTES = 4096;

  private static final Pattern COMPOUND_ELEMENTS =
      Pattern.compile("\\b(?:struct|class|pair|tuple|string)\\b|]\\s*+\\[");

  static SanitizedRun of(Suspect suspect)
      throws ProblemException, IOException, InterruptedException {
    CodeEdits edits = Narrowings.watched(suspect.code());
    Optional<TestRun> run =
        suspect.run(variant(suspect, edits, suspect.inputBytes() <= DEBUG_MODE_BYTES));
    if (run.isEmpty()) {
      edits = new CodeEdits(suspect.code());
      run = suspect.run(variant(suspect, edits, false));
    }
    String errors = run.map(ran -> ran.run().details().errorOutput()).orElse("");
    List<NativeFault> faults =
        SanitizerReport.read(errors, !suspect.code().has(COMPOUND_ELEMENTS)).stream()
            .filter(fault -> suspect.code().checked(fault.line()) > 0)
            .toList();
    return new SanitizedRun(faults, suspect.isMendedIn(run), edits);
  }

  /** Where in the learner's source the fault's column is, or -1. */
  int offsetOf(NativeFault fault) {
    String text = edits.text();
    int offset = text.lines().limit(fault.line() - 1L).mapToInt(line -> line.length() + 1).sum();
    for (int bytes = 1; bytes < fault.column() && offset < text.length(); ) {
      String letter = Character.toString(text.codePointAt(offset));
      bytes += letter.getBytes(StandardCharsets.UTF_8).length;
      offset += letter.length();
    }
    return fault.column() == 0 ? -1 : edits.before(offset);
  }

  private static Variant variant(Suspect suspect, CodeEdits edits, boolean debugMode) {
    boolean cpp = suspect.dialect() == Dialect.CPP;
    // A large block that is never touched breaks no limit, so only an MLE is blamed on one.
    int largestBlockMiB = suspect.failure().verdict() == Verdict.MLE ? suspect.memoryMiB() : 0;
    String text = edits.text() + (cpp ? "\n\n#include \"/support/streams.h\"\n" : "");
    Variant variant =
        new Variant(text, new Instruments(true, List.of(), Map.of()))
            .withHeader("narrowing.h")
            .withFile("streams.h", Variant.resource("streams.h"))
            .withFile("sanitized.c", Variant.resource("sanitized.c"))
            .withOptions(
                "/support/sanitized.c",
                "-DSIMPAN_LARGEST_BLOCK_MIB=" + largestBlockMiB,
                "-Wl,--wrap=__isoc99_scanf,--wrap=__isoc23_scanf,--wrap=_ZNSirsERi,--wrap=_ZNSirsERx");
    return cpp && debugMode ? variant.withOptions("-D_GLIBCXX_DEBUG") : variant;
  }
}
