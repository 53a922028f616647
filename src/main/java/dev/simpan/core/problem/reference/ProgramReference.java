package dev.simpan.core.problem.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.format.InputFormat;
import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.problem.ExampleSubmission;
import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.io.Dialogues;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.files.WorkFolder;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The reference of a package with no engine: its input format, its validators and its first
 * accepted solution.
 */
final class ProgramReference implements Reference {
  /** A program that dies of these is Python 2 or lacks a library. The input is not at fault. */
  private static final Pattern CANNOT_RUN =
      Pattern.compile("(?m)^(NameError|ImportError|ModuleNotFoundError):");

  private final ProblemPackage definition;
  private final PackagePrograms programs;
  private final Dialogues dialogues;
  private final WorkFolder scratch;
  private final Priority priority;
  private final FaultLog packageLog;
  private final TestSettings settings;
  private final Map<Path, PackageTool> validators = new LinkedHashMap<>();
  private final Optional<InputFormat> format;
  private final Deque<ExampleSubmission> untried;
  private final FailureLimit failures = new FailureLimit();
  private Optional<Program> solution = Optional.empty();
  private String solutionName = "";

  ProgramReference(
      ProblemPackage definition,
      PackagePrograms programs,
      Dialogues dialogues,
      WorkFolder scratch,
      Priority priority,
      FaultLog packageLog) {
    this.definition = definition;
    this.programs = programs;
    this.dialogues = dialogues;
    this.scratch = scratch;
    this.priority = priority;
    this.packageLog = packageLog;
    this.settings = new TestSettings(definition, packageLog);
    this.format = AuthoredFormat.of(definition, packageLog);
    this.untried = new ArrayDeque<>(definition.acceptedExamples());
  }

  void buildValidators() throws IOException, InterruptedException {
    for (Path validator : definition.validators()) {
      try {
        validators.put(validator, programs.tool(validator, priority));
      } catch (ProblemException e) {
        packageLog.warn(definition.nameOf(validator), e.reason());
      }
    }
  }

  @Override
  public boolean validates() {
    return !validators.isEmpty() || format.isPresent();
  }

  @Override
  public boolean answers() throws IOException, InterruptedException {
    return !(definition.checking() instanceof OutputCheck.ByInteractor) && findSolution();
  }

  private boolean findSolution() throws IOException, InterruptedException {
    while (solution.isEmpty() && !untried.isEmpty()) {
      Path sources = untried.remove().path();
      try {
        solution = Optional.of(programs.program(sources, priority));
        solutionName = definition.nameOf(sources);
      } catch (ProblemException e) {
        packageLog.warn(definition.nameOf(sources), e.reason());
      }
    }
    return solution.isPresent();
  }

  @Override
  public Findings examine(Input input, @Nullable Path answer)
      throws ProblemException, IOException, InterruptedException {
    failures.stopIfReached();
    var log = new FaultLog();
    if (format.isPresent()) {
      validate(format.get(), input, log);
    }
    for (var validator : List.copyOf(validators.entrySet())) {
      validate(validator.getKey(), validator.getValue(), input, log);
    }
    if (answer != null && log.sound()) {
      solve(input, answer, log);
    }
    return log.findings();
  }

  private static void validate(InputFormat format, Input input, FaultLog log) throws IOException {
    try (var text = new InputStreamReader(Files.newInputStream(input.path()), UTF_8)) {
      format
          .validate(text)
          .ifPresent(
              broken ->
                  log.error(
                      input.shownAs(),
                      broken.line(),
                      broken.reason().within("package.breaks-format", broken.column())));
    }
  }

  private void validate(Path sources, PackageTool validator, Input input, FaultLog log)
      throws IOException, InterruptedException {
    var arguments = settings.validatorArguments(input.testName(), sources);
    Path output = scratch.path().resolve("output");
    var exit = validator.run(Invocation.of(input.path(), output, arguments), priority);
    String name = PackageLayout.name(sources);
    if (exit.overLimit()) {
      failures.add();
      log.error(input.shownAs(), Message.of("intake.validator-over-limit", name));
    } else if (!exit.accepts() && CANNOT_RUN.matcher(exit.errorOutput()).find()) {
      validators.remove(sources);
      packageLog.warn(
          definition.nameOf(sources), Message.of("package.validator-broken", exit.lastWords()));
    } else if (!exit.accepts()) {
      String words = exit.orElse(output).lastWords();
      var rejection = Message.of("intake.validator-rejects", name, exit.code(), words);
      // Packages that break their own Checktestdata opened in an earlier release, and still must.
      if (PackageLayout.files(sources).stream().allMatch(PackageLayout::isCtd)
          && input.testName().matches("(sample|secret)/.*")) {
        log.warn(input.shownAs(), rejection);
      } else {
        log.error(input.shownAs(), rejection);
      }
    }
  }

  private RunResult run(Input input, Path answer, FaultLog log)
      throws ProblemException, IOException, InterruptedException {
    RunLimits limits = PackagePrograms.solutionLimits(definition);
    if (!definition.isInteractive()) {
      return definition
          .io()
          .adapt(solution.orElseThrow())
          .run(input.path(), answer, limits, priority);
    }
    var test =
        new TestCase(
            input.testName(),
            false,
            input.path(),
            answer,
            settings.checkerArguments(input.testName()));
    Dialogues.Conversation held =
        dialogues.answer(definition, solution.orElseThrow(), test, limits, priority);
    if (held.ruling() != null && !held.ruling().accepted()) {
      log.error(input.shownAs(), Message.of("intake.solution-fails", "WA"));
    }
    return held.run();
  }

  private void solve(Input input, Path answer, FaultLog log)
      throws ProblemException, IOException, InterruptedException {
    if (definition.checking() instanceof OutputCheck.ByInteractor) {
      // An interactor works from the input, and most never open the answer.
      Files.writeString(answer, "");
      return;
    }
    if (!answers()) {
      log.error(input.shownAs(), Message.of("intake.no-solution"));
      return;
    }
    RunResult result = run(input, answer, log);
    Outcome outcome = result.outcome();
    boolean cannotRun =
        outcome == Outcome.RE && CANNOT_RUN.matcher(result.details().errorOutput()).find();
    if (cannotRun && !untried.isEmpty()) {
      solution = Optional.empty();
      solve(input, answer, log);
      return;
    }
    if (outcome == Outcome.TLE) {
      failures.add();
    }
    if (outcome != Outcome.OK) {
      log.error(input.shownAs(), Message.of("intake.solution-fails", outcome));
    }
    if (outcome == Outcome.RE) {
      Stream.concat(result.notes().stream(), result.details().words().stream())
          .forEach(said -> log.error(solutionName, result.crashLine(), said));
    }
  }

  @Override
  public void close() {
    scratch.close();
  }
}
