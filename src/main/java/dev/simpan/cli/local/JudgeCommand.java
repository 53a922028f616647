package dev.simpan.cli.local;

import dev.simpan.cli.terminal.ExplanationPrinter;
import dev.simpan.cli.terminal.JudgementPrinter;
import dev.simpan.core.explain.Explainer;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.explain.Readiness;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code simpan judge}: the server's judge, without the server. */
@Command(
    name = "judge",
    description = "Judge one file, with no server.",
    exitCodeOnExecutionException = PackageCommand.CANNOT_JUDGE,
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {"0:accepted", "1:another verdict", "2:cannot judge"})
public final class JudgeCommand extends PackageCommand {
  @Parameters(
      index = "0",
      paramLabel = "PROBLEM",
      description = "A bundled problem's slug, or a package of any kind as a folder or a file.")
  String problemName;

  @Parameters(index = "1", paramLabel = "FILE", description = "The source file.")
  Path file;

  @Option(names = "--json", description = "Print the verdict as JSON, as the API gives it.")
  boolean json;

  @Option(
      names = "--language",
      paramLabel = "ID",
      description = "The language, such as java or cpp. Default: by the file's name, else java.")
  @Nullable String languageId;

  @Option(
      names = "--no-explain",
      description = "Do not search for an input that the program fails.")
  boolean verdictOnly;

  @Override
  int run() throws ProblemException, IOException, InterruptedException {
    Path location = locate(problemName);
    Source source = readSource();
    try (var core = openCore();
        var work = core.sandbox().newFolder()) {
      var loaded = core.loader().with(testlib()).load(location, work.path());
      if (loaded.problem().isEmpty()) {
        err().list("verify.error", loaded.findings().errors());
        return CANNOT_JUDGE;
      }
      var problem = loaded.problem().get();
      var report = new JudgementPrinter(out(), problem);
      Judgement judgement =
          core.judge().judge(problem, source, Priority.SUBMISSION, json ? r -> {} : report::test);
      if (json) {
        report.json(problemName, judgement, explain(core, problem, source, judgement));
      } else {
        report.verdict(judgement);
        explain(core, problem, source, judgement).ifPresent(new ExplanationPrinter(out())::print);
      }
      return exitCode(judgement.verdict());
    }
  }

  private Optional<Explanation> explain(
      JudgeCore core, Problem problem, Source source, Judgement judgement)
      throws IOException, InterruptedException {
    if (verdictOnly || !Explainer.explains(judgement.strictVerdict())) {
      return Optional.empty();
    }
    if (!json) {
      if (Readiness.lackOf(problem.definition()).isPresent()) {
        return Optional.empty();
      }
      out().print("");
      out().say("explain.searching");
    }
    try {
      Explanation explanation =
          new Explainer(core).explain(problem, source, judgement, Explainer.DEFAULT_EFFORT);
      explanation.disagreements().forEach(err()::say);
      return Optional.of(explanation);
    } catch (ProblemException e) {
      // The verdict stands, and so does its exit code.
      err().say(e.reason());
      return Optional.empty();
    }
  }

  private Source readSource() throws ProblemException, IOException {
    if (Files.isDirectory(file) || !Files.isReadable(file)) {
      throw new ProblemException("judge.no-such-file", file);
    }
    try (var in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(Source.MAX_BYTES + 1);
      if (bytes.length > Source.MAX_BYTES) {
        throw new ProblemException("judge.source-too-large", file, Source.MAX_BYTES >> 10);
      }
      return new Source(PackageLayout.name(file), language(), bytes);
    }
  }

  private Language language() throws ProblemException {
    String id = languageId;
    if (id == null) {
      return Languages.byFileName(PackageLayout.name(file)).orElseGet(Languages::java);
    }
    String known = Languages.all().stream().map(Language::id).collect(Collectors.joining(", "));
    return Languages.byId(id)
        .orElseThrow(() -> new ProblemException("judge.no-such-language", id, known));
  }
}
