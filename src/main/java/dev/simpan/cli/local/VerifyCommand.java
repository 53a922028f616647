package dev.simpan.cli.local;

import dev.simpan.cli.terminal.Terminal;
import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Readiness;
import dev.simpan.core.judge.ExampleResult;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Verification;
import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.foreign.PackageSplitter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code simpan verify}: the checks of an import, without the server. */
@Command(
    name = "verify",
    description = "Check a package and run its example submissions.",
    exitCodeOnExecutionException = PackageCommand.CANNOT_JUDGE,
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {"0:the package is sound", "1:it has faults", "2:cannot check"})
public final class VerifyCommand extends PackageCommand {
  @Parameters(
      paramLabel = "PACKAGE",
      description =
          "A package of any kind or several, as a folder or a file, or a bundled problem's slug.")
  String packageName;

  @Override
  int run() throws ProblemException, IOException, InterruptedException {
    Path location = locate(packageName);
    try (var core = openCore();
        var work = core.sandbox().newFolder()) {
      List<PackageSplitter.Piece> pieces =
          PackageSplitter.split(location, work.path(), UploadLimits.DEFAULT);
      if (pieces.size() == 1) {
        return verify(core, location) ? PASSED : FAILED;
      }
      int sound = 0;
      for (PackageSplitter.Piece piece : pieces) {
        out().print("== " + piece.name());
        sound += verify(core, piece.source()) ? 1 : 0;
      }
      out().say("verify.several", sound, pieces.size());
      return sound == pieces.size() ? PASSED : FAILED;
    }
  }

  private boolean verify(JudgeCore core, Path source)
      throws ProblemException, IOException, InterruptedException {
    try (var work = core.sandbox().newFolder()) {
      var verification =
          core.verifier()
              .with(testlib())
              .verify(
                  source,
                  work.path(),
                  err().progress(),
                  error -> out().list("verify.error", List.of(error)));
      print(verification, out());
      if (verification.problem().isPresent() && verification.findings().sound()) {
        print(new Explainer(core).readiness(verification.problem().get()), out());
      }
      conclude(verification, out());
      return verification.sound();
    }
  }

  private static void print(Verification verification, Terminal out) {
    verification.examples().forEach(example -> out.print(row(example)));
    var findings = verification.findings();
    out.list("verify.warning", findings.warnings());
    verification
        .problem()
        .ifPresent(
            problem ->
                out.say(
                    "verify.problem",
                    problem.definition().title(out.uiLanguage()),
                    problem.tests().size(),
                    problem.limits().timeMs(),
                    problem.limits().memoryMiB()));
  }

  private static void print(Readiness readiness, Terminal out) {
    out.say(readiness.headline());
    Stream.concat(readiness.summary().stream(), readiness.remarks().stream())
        .forEach(said -> out.print(out.uiLanguage().say(said).indent(2).stripTrailing()));
  }

  private static void conclude(Verification verification, Terminal out) {
    var findings = verification.findings();
    out.say(
        verification.sound() ? "verify.sound" : "verify.unsound",
        findings.errors().size(),
        verification.examples().stream().filter(example -> !example.kept()).count(),
        findings.warnings().size());
  }

  private static String row(ExampleResult example) {
    Judgement judgement = example.judgement();
    if (judgement == null) {
      return "%-4s %-3s %9s  %s".formatted("skip", "", "", example.name());
    }
    return "%-4s %-3s %6d ms  %s%s"
        .formatted(
            example.kept() ? "ok" : "FAIL",
            judgement.verdict(),
            judgement.timeMs(),
            example.name(),
            judgement.score() == null ? "" : "  (" + judgement.points().text() + ")");
  }
}
