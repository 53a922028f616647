package dev.simpan.core.problem.compare;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Decides whether an output is right, in the way that its problem asks for. */
public final class Checkers {
  private final Sandbox sandbox;
  private final PackagePrograms programs;

  public Checkers(Sandbox sandbox, PackagePrograms programs) {
    this.sandbox = sandbox;
    this.programs = programs;
  }

  /**
   * Checks one output.
   *
   * @throws ProblemException if the checker neither accepts nor rejects
   */
  public CheckerResult check(
      ProblemPackage definition, TestCase test, Path output, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    if (definition.checking() instanceof OutputCheck.Custom custom) {
      CheckerResult checked = CheckerResult.ACCEPTED;
      for (Path checker : custom.programs()) {
        if (checked.accepted()) {
          checked =
              ask(
                  programs.checker(checker, priority),
                  custom.convention(),
                  definition.scoring().isScored(),
                  test,
                  output,
                  priority);
        }
      }
      return checked;
    }
    return definition.checking() instanceof OutputCheck.ByInteractor
        ? CheckerResult.ACCEPTED
        : CheckerResult.of(
            Comparison.of(definition.checking(), test.checkerArguments())
                .compare(ByteSource.of(test.answer()), ByteSource.of(output)));
  }

  private CheckerResult ask(
      PackageTool checker,
      Convention convention,
      boolean scored,
      TestCase test,
      Path output,
      Priority priority)
      throws ProblemException, IOException, InterruptedException {
    try (var work = sandbox.newFolder()) {
      Path feedback = Files.createDirectory(work.path().resolve("feedback"));
      var call = new CheckerCall(convention, test, scored, feedback, work.path().resolve("stdout"));
      return call.read(checker.run(call.asChecker(output), priority), "checker");
    }
  }
}
