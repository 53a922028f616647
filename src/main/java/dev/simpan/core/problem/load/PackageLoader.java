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
import dev.simpan.core.problem.program.PackagePrograms;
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
 * Turns a package, a folder or a zip, into a problem, and reports all its faults in one pass.
 *
 * <p>The package itself is only read. The problem's definition is a copy below the work folder that
 * has no test data and no links; whoever keeps the problem keeps every file of that copy.
 */
public final class PackageLoader {
  private final PackagePrograms programs;
  private final Checkers checkers;
  private final StatementConverter converter;
  private final TestLoader testLoader;
  private final UploadLimits limits;

  public PackageLoader(
      PackagePrograms programs,
      References references,
      Engines engines,
      Checkers checkers,
      StatementConverter converter,
      UploadLimits limits) {
    this.programs = programs;
    this.checkers = checkers;
    this.converter = converter;
    this.testLoader = new TestLoader(references, engines, checkers);
    this.limits = limits;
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
      files = filesOf(source, work, log, progress);
    } catch (ProblemException e) {
      log.error("", e.reason());
      return Optional.empty();
    }
    Path folder = Files.createDirectory(work.resolve("definition"));
    UnreadFiles.report(files, log);
    DefinitionCopy.write(files, folder, log);
    var definition = ProblemPackage.read(folder, log);
    // A problem that is refused, or whose settings are broken, would be run by the wrong rules.
    boolean runnable = log.sound();
    progress.report(Message.of("package.stage-statements"), 0, 0);
    converter.convert(definition, log);
    Path answers = Files.createDirectory(work.resolve("tests"));
    var tests = testLoader.load(definition, files, answers, log, progress);
    if (definition.acceptedExamples().isEmpty() && definition.engine().isEmpty()) {
      log.warn(PackageLayout.SUBMISSIONS, Message.of("package.no-accepted"));
    }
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
        ? TimeLimits.derive(definition, tests, programs, work.resolve("output"), log, progress)
        : Optional.empty();
  }

  /** For a definition that was written, and so is not loaded. */
  public void checkStatements(ProblemPackage definition, FaultLog log)
      throws IOException, InterruptedException {
    converter.convert(definition, log);
  }

  private PackageFiles filesOf(Path source, Path work, FaultLog log, ProgressListener progress)
      throws ProblemException, IOException {
    var budget = new UploadBudget(limits);
    if (Files.isDirectory(source)) {
      return FolderSource.list(source, budget, log);
    }
    if (!Files.isRegularFile(source)) {
      throw new ProblemException("package.not-found", source);
    }
    Path unpacked = Files.createDirectory(work.resolve("unpacked"));
    return new ZipSource(unpacked, budget, log).unpack(source, progress);
  }

  private boolean buildCheckers(ProblemPackage definition, FaultLog log)
      throws IOException, InterruptedException {
    boolean built = true;
    if (definition.checking() instanceof OutputCheck.Custom custom) {
      for (Path checker : custom.programs()) {
        try {
          programs.checker(checker, Priority.BACKGROUND);
        } catch (ProblemException e) {
          log.error(definition.nameOf(checker), e.reason());
          built = false;
        }
      }
    }
    return built;
  }

  /** Only a sample's answer must be a right output; a hidden one may be notes for the checker. */
  private boolean tryChecker(ProblemPackage definition, TestCase test, FaultLog log)
      throws IOException, InterruptedException {
    if (definition.checking() instanceof OutputCheck.Custom custom && test.sample()) {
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
