package dev.simpan.core.problem.load;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.archive.UploadBudget;
import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.problem.compare.Checkers;
import dev.simpan.core.problem.engine.Engines;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.foreign.PackageConverter;
import dev.simpan.core.problem.io.Dialogues;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.program.Testlib;
import dev.simpan.core.problem.reference.References;
import dev.simpan.core.problem.statement.StatementConverter;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Turns a package of any kind, a folder or a file, into a problem, and reports all its faults in
 * one pass.
 *
 * <p>The package itself is only read. The problem's definition is a copy below the work folder that
 * has no test data and no links; whoever keeps the problem keeps every file of that copy.
 */
public final class PackageLoader {
  private final PackagePrograms programs;
  private final Checkers checkers;
  private final Dialogues dialogues;
  private final StatementConverter converter;
  private final TestLoader testLoader;
  private final UploadLimits limits;
  private final Optional<Path> testlib;

  public PackageLoader(
      PackagePrograms programs,
      References references,
      Engines engines,
      Checkers checkers,
      Dialogues dialogues,
      StatementConverter converter,
      UploadLimits limits) {
    this.programs = programs;
    this.checkers = checkers;
    this.dialogues = dialogues;
    this.converter = converter;
    this.testLoader = new TestLoader(references, engines, checkers);
    this.limits = limits;
    this.testlib = Optional.empty();
  }

  private PackageLoader(PackageLoader other, Optional<Path> testlib) {
    this.programs = other.programs;
    this.checkers = other.checkers;
    this.dialogues = other.dialogues;
    this.converter = other.converter;
    this.testLoader = other.testLoader;
    this.limits = other.limits;
    this.testlib = testlib;
  }

  /** With a copy of testlib.h, for a package that needs one and brings none. */
  public PackageLoader with(Optional<Path> testlibCopy) {
    return new PackageLoader(this, testlibCopy);
  }

  public LoadedPackage load(Path source, Path workDir) throws IOException, InterruptedException {
    return load(source, workDir, ProgressListener.UNWATCHED);
  }

  public LoadedPackage load(Path source, Path workDir, ProgressListener progress)
      throws IOException, InterruptedException {
    var log = new FaultLog();
    var problem = load(source, workDir, log, progress, false);
    return new LoadedPackage(problem.filter(unused -> log.sound()), log.findings());
  }

  /** Gives the problem with its sound tests even if the log gets errors, for further checks. */
  public Optional<Problem> loadWhatWorks(
      Path source, Path workDir, FaultLog log, ProgressListener progress)
      throws IOException, InterruptedException {
    return load(source, workDir, log, progress, true);
  }

  private Optional<Problem> load(
      Path source, Path workDir, FaultLog log, ProgressListener progress, boolean despiteErrors)
      throws IOException, InterruptedException {
    Path work = Files.createTempDirectory(Files.createDirectories(workDir), "package");
    PackageFiles files;
    try {
      files =
          new PackageOpener(
                  new PackageConverter(programs, converter, testlib),
                  work,
                  new UploadBudget(limits),
                  log,
                  progress)
              .open(source);
    } catch (ProblemException e) {
      log.error("", e.reason());
      return Optional.empty();
    }
    Path folder = Files.createDirectory(work.resolve("definition"));
    UnreadFiles.report(files, log);
    DefinitionCopy.write(files, folder, log);
    var definition = ProblemPackage.read(folder, log);
    Testlib.supply(folder, definition.tools(), testlib);
    if (files.converted() && !log.sound()) {
      return Optional.empty();
    }
    // A problem that is refused, or whose settings are broken, would be run by the wrong rules.
    boolean runnable = log.sound();
    progress.report(Message.of("package.stage-statements"), 0, 0);
    converter.convert(definition, log);
    Path answers = Files.createDirectory(work.resolve("tests"));
    var tests = testLoader.load(definition, files, answers, log, progress);
    if (definition.acceptedExamples().isEmpty() && definition.engine().isEmpty()) {
      log.warn(PackageLayout.SUBMISSIONS, Message.of("package.no-accepted"));
    }
    if (definition.isInteractive() && definition.sampleDialogues().isEmpty()) {
      log.warn("data/sample", Message.of("package.no-dialogue"));
    }
    GroupCheck.report(definition.scoring(), tests, log);
    boolean checkable = buildCheckers(definition, log);
    if (!runnable || !checkable || tests.isEmpty() || !tryChecker(definition, tests.get(0), log)) {
      return Optional.empty();
    }
    OptionalInt timeMs = definition.limits().timeMs();
    if (timeMs.isPresent()) {
      var declared = definition.limits().withTime(timeMs.getAsInt());
      return Optional.of(new Problem(definition, declared, tests));
    }
    return despiteErrors || log.sound()
        ? TimeLimits.derive(
            definition, tests, programs, dialogues, work.resolve("output"), log, progress)
        : Optional.empty();
  }

  /** For a definition that was written, and so is not loaded. */
  public void checkStatements(ProblemPackage definition, FaultLog log)
      throws IOException, InterruptedException {
    converter.convert(definition, log);
  }

  private boolean buildCheckers(ProblemPackage definition, FaultLog log)
      throws IOException, InterruptedException {
    boolean built = true;
    for (Path checker : definition.judgingPrograms()) {
      try {
        programs.checker(checker, Priority.BACKGROUND);
      } catch (ProblemException e) {
        log.error(definition.nameOf(checker), e.reason());
        built = false;
      }
    }
    return built;
  }

  /** Only a sample's answer must be a right output; a hidden one may be notes for the checker. */
  private boolean tryChecker(ProblemPackage definition, TestCase test, FaultLog log)
      throws IOException, InterruptedException {
    if (definition.checking() instanceof OutputCheck.Custom custom
        && test.sample()
        && !definition.isInteractive()
        && !definition.scoring().unjudgedSamples().contains(test.name())) {
      String checker = definition.nameOf(custom.programs().get(0));
      try {
        if (!checkers.check(definition, test, test.answer(), Priority.BACKGROUND).accepted()) {
          log.warn(checker, Message.of("package.checker-rejects-answer", test.name()));
        }
      } catch (ProblemException e) {
        log.error(checker, e.reason());
        return false;
      }
    }
    return true;
  }
}
