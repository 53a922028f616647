package dev.simpan.core.judge;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.problem.ExampleSubmission;
import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.Sha256;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.load.PackageDraft;
import dev.simpan.core.problem.load.PackageLoader;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.upload.ExistingTest;
import dev.simpan.core.problem.upload.TestIntake;
import dev.simpan.core.problem.upload.UploadedFile;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries a problem with its own example submissions, before any learner meets it. */
public final class Verifier {
  private static final Message STAGE = Message.of("verify.stage-examples");

  /** How a program for Python 2 fails under Python 3. */
  private static final Pattern PYTHON_2 =
      Pattern.compile(
          "Missing parentheses in call to 'print'|NameError: name '(raw_input|xrange)'");

  /** Past these shares of a limit, a learner's plainer solution is likely to fail. */
  private static final double NEAR_TIME = 0.5;

  private static final double NEAR_MEMORY = 0.75;

  private final PackageLoader loader;
  private final TestIntake intake;
  private final PackagePrograms programs;
  private final ExampleJudge exampleJudge;

  @FunctionalInterface
  private interface ExampleStep {
    ExampleResult of(ExampleSubmission example) throws InterruptedException;
  }

  Verifier(PackageLoader loader, TestIntake intake, PackagePrograms programs, Judge judge) {
    this.programs = programs;
    this.loader = loader;
    this.intake = intake;
    this.exampleJudge = new ExampleJudge(judge);
  }

  private Verifier(Verifier other, PackageLoader loader) {
    this.programs = other.programs;
    this.loader = loader;
    this.intake = other.intake;
    this.exampleJudge = other.exampleJudge;
  }

  /** With a copy of testlib.h, for a package that needs one and brings none. */
  public Verifier with(Optional<Path> testlib) {
    return new Verifier(this, loader.with(testlib));
  }

  /** For an import, whose errors show only at its end: after one, no example is judged. */
  public Verification verifyUpToErrors(Path source, Path workDir, ProgressListener progress)
      throws IOException, InterruptedException {
    var loaded = loader.load(source, workDir, progress);
    var log = new FaultLog();
    log.addAll(loaded.findings());
    return checkPromises(loaded.problem(), log, progress);
  }

  /** Loads a package, a folder or a zip, and judges every example. */
  public Verification verify(Path source, Path workDir, ProgressListener progress)
      throws IOException, InterruptedException {
    return verify(source, workDir, progress, error -> {});
  }

  /** The same, and tells of each error as soon as it is found. */
  public Verification verify(
      Path source, Path workDir, ProgressListener progress, Consumer<Fault> onError)
      throws IOException, InterruptedException {
    var log = new FaultLog(onError);
    return checkPromises(loader.loadWhatWorks(source, workDir, log, progress), log, progress);
  }

  /** Makes a problem of a form. */
  public Verification build(PackageDraft draft, Path workDir, ProgressListener progress)
      throws IOException, InterruptedException {
    var log = new FaultLog();
    Path folder = Files.createTempDirectory(Files.createDirectories(workDir), "draft");
    draft.writeDefinition(folder);
    var definition = ProblemPackage.read(folder, log);
    Path solution = definition.acceptedExamples().get(0).path();
    try {
      programs.program(solution, Priority.BACKGROUND);
    } catch (ProblemException e) {
      log.error(definition.nameOf(solution), e.reason());
    }
    loader.checkStatements(definition, log);
    if (!log.sound()) {
      return new Verification(Optional.empty(), log.findings(), List.of());
    }
    var typed = List.of(new UploadedFile("sample.in", draft.sample()));
    var sample = intake.upload(definition, typed, List.of(), workDir, progress);
    log.addAll(sample.findings());
    var tests = new ArrayList<TestCase>();
    var existing = new ArrayList<ExistingTest>();
    for (TestCase t : sample.tests()) {
      tests.add(new TestCase(t.name(), true, t.input(), t.answer(), t.checkerArguments()));
      existing.add(new ExistingTest(t.name(), Sha256.ofFile(t.input())));
    }
    if (!draft.inputs().isEmpty()) {
      var hidden = intake.upload(definition, draft.inputs(), existing, workDir, progress);
      log.addAll(hidden.findings());
      tests.addAll(hidden.tests());
    }
    var problem = new Problem(definition, draft.limits(), tests);
    var results = log.sound() ? judgeAccepted(problem, log, progress) : List.<ExampleResult>of();
    return new Verification(Optional.of(problem), log.findings(), results);
  }

  /** Warns where these tests fail an accepted solution, or bring it near a limit. */
  public Findings checkAccepted(Problem problem, ProgressListener progress)
      throws IOException, InterruptedException {
    var log = new FaultLog();
    judgeAccepted(problem, log, progress);
    return log.findings();
  }

  /** Holds these examples to their promises, under the limits that a learner gets. */
  public Verification checkExamples(
      Problem problem, List<ExampleSubmission> examples, ProgressListener progress)
      throws IOException, InterruptedException {
    var log = new FaultLog();
    var results =
        judgeAll(problem, examples, each -> exampleJudge.judge(problem, each), log, progress);
    return new Verification(Optional.of(problem), log.findings(), results);
  }

  private List<ExampleResult> judgeAccepted(
      Problem problem, FaultLog log, ProgressListener progress)
      throws IOException, InterruptedException {
    var accepted = problem.definition().acceptedExamples();
    return judgeAll(problem, accepted, each -> exampleJudge.judge(problem, each), log, progress);
  }

  private Verification checkPromises(
      Optional<Problem> loaded, FaultLog log, ProgressListener progress)
      throws IOException, InterruptedException {
    List<ExampleResult> results = List.of();
    if (loaded.isPresent()) {
      Problem problem = loaded.get();
      ExampleStep step = each -> exampleJudge.judgeAsPromised(problem, each, log);
      results = judgeAll(problem, problem.definition().examples(), step, log, progress);
    }
    return new Verification(loaded, log.findings(), results);
  }

  private static List<ExampleResult> judgeAll(
      Problem problem,
      List<ExampleSubmission> examples,
      ExampleStep step,
      FaultLog log,
      ProgressListener progress)
      throws IOException, InterruptedException {
    var results = new ArrayList<ExampleResult>();
    for (var example : examples) {
      progress.report(STAGE, results.size(), examples.size());
      try {
        var language = PackagePrograms.languageOf(example.path());
        var result = step.of(example);
        if (failsAsPython2(result.judgement())) {
          throw new ProblemException("package.python-2");
        }
        report(problem, language, result, log);
        results.add(result);
      } catch (ProblemException e) {
        log.warn(fileOf(example.name()), e.reason());
        results.add(new ExampleResult(example.name(), example.expected(), null, true));
      }
    }
    return results;
  }

  private static boolean failsAsPython2(@Nullable Judgement judgement) {
    if (judgement == null) {
      return false;
    }
    TestFailure failure = judgement.failure();
    return PYTHON_2
        .matcher(failure == null ? judgement.compilerOutput() : failure.errorOutput())
        .find();
  }

  private static void report(
      Problem problem, Language language, ExampleResult result, FaultLog log) {
    String file = fileOf(result.name());
    Judgement judgement = result.judgement();
    if (judgement == null) {
      return;
    }
    TestFailure failure = judgement.failure();
    if (judgement.verdict() == Verdict.JE && failure != null) {
      failure.details().forEach(cause -> log.error(file, cause));
    } else if (result.promise() == ExpectedVerdict.NONE) {
      log.warn(file, Message.of("verify.unknown-folder", judgement.verdict()));
    } else if (!result.kept()) {
      log.warn(file, brokenPromise(judgement));
      if (judgement.verdict() == Verdict.RE && failure != null) {
        int line = judgement.marks().stream().mapToInt(SourceMark::line).findFirst().orElse(0);
        Stream.concat(judgement.notes().stream(), failure.details().stream())
            .forEach(said -> log.warn(file, line, said));
      }
    } else if (result.promise() == ExpectedVerdict.ACCEPTED) {
      warnIfNearLimits(problem.limits(), language, file, judgement, log);
    }
  }

  private static Message brokenPromise(Judgement judgement) {
    if (judgement.score() != null && judgement.verdict() != Verdict.CE) {
      return Message.of("verify.other-score", judgement.strictVerdict(), judgement.points().text());
    }
    return switch (judgement.verdict()) {
      case AC -> Message.of("verify.wrongly-accepted");
      case CE -> Message.of("verify.does-not-compile", firstLines(judgement.compilerOutput()));
      default -> {
        String test = judgement.failedTest().map(TestResult::test).orElse("");
        yield Message.of("verify.other-verdict", judgement.verdict(), test);
      }
    };
  }

  private static String fileOf(String exampleName) {
    return PackageLayout.SUBMISSIONS + "/" + exampleName;
  }

  private static String firstLines(String text) {
    return String.join("\n", text.lines().limit(4).toList());
  }

  private static void warnIfNearLimits(
      Limits limits, Language language, String file, Judgement judgement, FaultLog log) {
    long timeMs = language.timeLimit(limits.timeMs()).toMillis();
    if (judgement.timeMs() > NEAR_TIME * timeMs) {
      log.warn(file, Message.of("verify.near-time", judgement.timeMs(), timeMs));
    }
    long memoryMiB = judgement.memoryKiB() >> 10;
    if (memoryMiB > NEAR_MEMORY * limits.memoryMiB()) {
      log.warn(file, Message.of("verify.near-memory", memoryMiB, limits.memoryMiB()));
    }
  }
}
