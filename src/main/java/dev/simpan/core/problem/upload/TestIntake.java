package dev.simpan.core.problem.upload;

import dev.simpan.core.problem.EngineSource;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.problem.compare.Checkers;
import dev.simpan.core.problem.engine.Engines;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.reference.Reference;
import dev.simpan.core.problem.reference.References;
import dev.simpan.core.problem.reference.TypedInput;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The one door through which new inputs reach a problem. Each is normalised, validated and answered
 * by the problem's reference. All files are written below the caller's work folder.
 */
public final class TestIntake {
  private static final Message CHECKING = Message.of("intake.stage-checking");
  private static final Message GENERATING = Message.of("intake.stage-generating");

  private final References references;
  private final Engines engines;
  private final Checkers checkers;
  private final UploadLimits limits;

  public TestIntake(
      References references, Engines engines, Checkers checkers, UploadLimits limits) {
    this.references = references;
    this.engines = engines;
    this.checkers = checkers;
    this.limits = limits;
  }

  /** Makes tests of inputs and answers, loose or zipped. */
  public NewTests upload(
      ProblemPackage definition,
      List<UploadedFile> uploads,
      List<ExistingTest> existing,
      Path workDir,
      ProgressListener progress)
      throws IOException, InterruptedException {
    var log = new FaultLog();
    Path folder = newFolder(workDir);
    var candidates =
        TestPairing.pair(new UploadUnpacker(limits, folder, log, progress).unpack(uploads), log);
    if (candidates.isEmpty() && log.sound()) {
      log.error("", Message.of("intake.no-inputs"));
    }
    return admit(definition, candidates, existing, folder, log, progress);
  }

  /** Asks the engine's generator for tests, in sizes that rise to the largest. */
  public NewTests generate(
      ProblemPackage definition,
      int count,
      long seed,
      List<ExistingTest> existing,
      Path workDir,
      ProgressListener progress)
      throws IOException, InterruptedException {
    var log = new FaultLog();
    Path folder = newFolder(workDir);
    var candidates = new ArrayList<TestCandidate>();
    var seeds = new SplittableRandom(seed);
    try (var engine = engines.open(definition, Priority.BACKGROUND)) {
      for (int done = 0; done < count; done++) {
        progress.report(GENERATING, done, count);
        int testSeed = seeds.nextInt(Integer.MAX_VALUE);
        int size = (int) Math.ceil((done + 1.0) * EngineSource.MAX_SIZE / count);
        String input =
            engine
                .generate(testSeed, size)
                .orElseThrow(() -> new ProblemException("engine.no-generator"));
        String name = "generated-%d-size-%d".formatted(testSeed, size);
        Path path = Files.writeString(folder.resolve(done + ".raw"), input);
        candidates.add(
            new TestCandidate(name, new TestFile(name, path, TestFile.LOOSE), List.of(), false));
      }
    } catch (ProblemException e) {
      log.error("", e.reason());
    }
    return admit(definition, candidates, existing, folder, log, progress);
  }

  /** Prepares a learner's own input for a run. */
  public AnsweredInput answer(ProblemPackage definition, Path raw, Path workDir, Priority priority)
      throws IOException, InterruptedException {
    var log = new FaultLog();
    Path folder = newFolder(workDir);
    Path input = folder.resolve("input");
    Path answer = folder.resolve("answer");
    if (definition.isInteractive()) {
      log.warn("", Message.of("intake.no-interactor"));
      return new AnsweredInput(raw, null, log.findings());
    }
    // What is wrong with the package's programs is not the learner's business.
    try (var reference = references.open(definition, priority, new FaultLog())) {
      var shown = new Reference.Input(input, "", TestSettings.NEW_TEST);
      Findings found = TypedInput.examine(reference, raw, shown, answer);
      log.addAll(
          new Findings(
              found.errors().stream().filter(fault -> fault.file().isEmpty()).toList(),
              found.warnings()));
      if (log.sound()) {
        var flags = new TestSettings(definition, new FaultLog()).checkerArguments(shown.testName());
        var test = new TestCase("", true, input, answer, flags);
        ReferenceCheck.passes(checkers, definition, test, priority, "", log);
      }
      if (!reference.validates()) {
        log.warn("", Message.of("intake.not-validated"));
      }
    } catch (ProblemException e) {
      log.error("", Message.of("intake.no-solution"));
    }
    return new AnsweredInput(
        Files.exists(input) ? input : raw, log.sound() ? answer : null, log.findings());
  }

  private NewTests admit(
      ProblemPackage definition,
      List<TestCandidate> candidates,
      List<ExistingTest> existing,
      Path folder,
      FaultLog log,
      ProgressListener progress)
      throws IOException, InterruptedException {
    if (candidates.isEmpty()) {
      return new NewTests(List.of(), log.findings());
    }
    try (var reference = references.open(definition, Priority.BACKGROUND, log)) {
      var roster = new TakenTests(existing);
      var admission = new CandidateCheck(definition, reference, checkers, roster, folder, log);
      int done = 0;
      for (var candidate : candidates) {
        progress.report(CHECKING, done++, candidates.size());
        admission.consider(candidate);
      }
      progress.report(CHECKING, done, candidates.size());
      if (!reference.validates()) {
        log.warn("", Message.of("intake.not-validated"));
      }
      return new NewTests(admission.admitted(), log.findings());
    } catch (ProblemException e) {
      log.error("", e.reason());
      return new NewTests(List.of(), log.findings());
    }
  }

  private static Path newFolder(Path workDir) throws IOException {
    return Files.createTempDirectory(Files.createDirectories(workDir), "tests");
  }
}
