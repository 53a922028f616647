package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.edit.SourceCode;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Names an overflow in Java that was seen to happen, and without which the program is right. */
final class JavaOverflow {
  private static final int MAX_REPORTS = 100;
  private static final String REWRITE = "exact-integers";
  private static final Pattern REPORT =
      Pattern.compile("(?m)^simpan: overflow on line (\\d{1,7}) of (32|64) bits( in reading)?$");
  private static final Pattern LIMITS = Pattern.compile("\\bInteger\\.M(?:AX|IN)_VALUE\\b");

  private JavaOverflow() {}

  static Cause find(Suspect suspect) throws ProblemException, IOException, InterruptedException {
    SourceCode code = suspect.code();
    Variant exact = Variant.of(code.text(), REWRITE);
    Optional<TestRun> run = suspect.run(exact);
    List<MatchResult> overflows =
        REPORT
            .matcher(run.map(ran -> ran.run().details().errorOutput()).orElse(""))
            .results()
            .limit(MAX_REPORTS)
            .filter(found -> code.checked(lineOf(found)) > 0)
            .filter(found -> !Overflows.isDeliberate(code, lineOf(found)))
            .toList();
    if (overflows.isEmpty()) {
      return Cause.NONE;
    }
    if (!suspect.isMendedIn(run)) {
      exact = exact.withOptions("wide-limits");
      if (!code.has(LIMITS) || !suspect.isMendedIn(suspect.run(exact))) {
        return Cause.NONE;
      }
    }
    // The first line whose overflow alone brings the failure back.
    for (MatchResult overflow : overflows.stream().limit(Overflows.MAX_LINES_TRIED).toList()) {
      Optional<TestRun> again = suspect.run(exact.withOptions("wrap=" + lineOf(overflow)));
      if (again.isPresent() && !suspect.isMendedIn(again)) {
        return named(overflow);
      }
    }
    return Cause.NONE;
  }

  private static Cause named(MatchResult culprit) {
    boolean wide = culprit.group(2).equals("64");
    String key =
        culprit.group(3) != null
            ? "cause.overflow-read"
            : wide ? "cause.overflow-long" : "cause.overflow-int";
    return Overflows.named(Cause.at(lineOf(culprit), key), Dialect.JAVA, wide);
  }

  private static int lineOf(MatchResult report) {
    return Integer.parseInt(report.group(1));
  }
}
