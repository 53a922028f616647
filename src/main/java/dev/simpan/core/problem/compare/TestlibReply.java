package dev.simpan.core.problem.compare;

import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.problem.yaml.YamlValue;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a program that follows testlib has said of an output. */
record TestlibReply(boolean accepted, OptionalDouble points) {
  /** The first such line is testlib's own. A later one may be the learner's output, quoted. */
  private static final Pattern STATUS =
      Pattern.compile(
          "(?m)^(?:points (?<points>\\S+)|partially correct \\((?<partial>\\d{1,3})\\)|ok\\b|wrong |FAIL\\b|unexpected eof)");

  /** A wrong answer, a wrong format, rubbish after the answer, and an early end. */
  private static final Set<Integer> REJECTING_CODES = Set.of(1, 2, 4, 8);

  private static final int POINTS_CODE = 7;

  /** Empty if the program has failed. {@code _pc(n)} exits with n, so only its words tell it. */
  static Optional<TestlibReply> of(PackageTool.Exit exit) {
    Matcher status = STATUS.matcher(exit.errorOutput());
    String points =
        !status.find()
            ? null
            : exit.code() == POINTS_CODE && status.group("points") != null
                ? status.group("points")
                : status.group("partial");
    if (points != null) {
      return YamlValue.decimal(points)
          .map(value -> new TestlibReply(false, OptionalDouble.of(value)));
    }
    return exit.code() == 0 || REJECTING_CODES.contains(exit.code())
        ? Optional.of(new TestlibReply(exit.code() == 0, OptionalDouble.empty()))
        : Optional.empty();
  }
}
