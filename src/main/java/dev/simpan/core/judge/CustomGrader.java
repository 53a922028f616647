package dev.simpan.core.judge;

import dev.simpan.core.judge.score.Grade;
import dev.simpan.core.judge.score.GraderCall;
import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.problem.score.Scheme;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs the program with which a legacy package folds a group's results into one. */
final class CustomGrader {
  private static final Pattern REPLY = Pattern.compile("(AC|WA|TLE|RTE|MLE|OLE)\\s+(\\S+)");
  private static final int REPLY_BYTES = 200;

  private final Sandbox sandbox;
  private final PackagePrograms programs;

  CustomGrader(Sandbox sandbox, PackagePrograms programs) {
    this.sandbox = sandbox;
    this.programs = programs;
  }

  Grade grade(Path grader, GraderCall call, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    try (var work = sandbox.newFolder()) {
      Path input =
          Files.write(
              work.path().resolve("results"),
              call.members().stream().map(CustomGrader::lineOf).toList());
      Path output = work.path().resolve("grade");
      PackageTool.Exit exit =
          programs
              .checker(grader, priority)
              .run(Invocation.of(input, output, call.flags()), priority);
      String said = SafeText.head(output, REPLY_BYTES).strip();
      Matcher reply = REPLY.matcher(said);
      Optional<Double> points =
          reply.matches()
              ? YamlValue.decimal(reply.group(2)).filter(Double::isFinite)
              : Optional.empty();
      if (exit.overLimit() || exit.code() != 0 || points.isEmpty()) {
        throw new ProblemException(
            "score.grader-failed", exit.code(), (said + "\n" + exit.lastWords()).strip());
      }
      return new Grade(Verdict.valueOf(reply.group(1).replace("RTE", "RE")), points.get());
    }
  }

  /** The format knows only four verdicts here. */
  private static String lineOf(Grade member) {
    String code =
        switch (member.verdict()) {
          case RE, MLE -> "RTE";
          case OLE -> "WA";
          default -> member.verdict().name();
        };
    return code + " " + Scheme.plain(member.points());
  }
}
