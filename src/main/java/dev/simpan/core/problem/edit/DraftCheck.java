package dev.simpan.core.problem.edit;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.compare.CheckerResult;
import dev.simpan.core.problem.compare.Checkers;
import dev.simpan.core.problem.compare.Comparison;
import dev.simpan.core.problem.compare.Difference;
import dev.simpan.core.problem.compare.LineExcerpt;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.Findings;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.reference.Reference;
import dev.simpan.core.problem.reference.References;
import dev.simpan.core.problem.reference.TextNormaliser;
import dev.simpan.core.problem.reference.TypedInput;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Validates and answers the tests of a problem that is being edited. A fault stops no other test.
 */
public final class DraftCheck {
  private static final Message STAGE = Message.of("intake.stage-checking");

  private final References references;
  private final Checkers checkers;
  private final PackagePrograms programs;

  public DraftCheck(References references, Checkers checkers, PackagePrograms programs) {
    this.references = references;
    this.checkers = checkers;
    this.programs = programs;
  }

  /** Logs an error for a checker that cannot be built, or flags that cannot be used. */
  public boolean canCompare(ProblemPackage definition, FaultLog log)
      throws IOException, InterruptedException {
    String file = "";
    try {
      for (Path program : definition.judgingPrograms()) {
        file = definition.nameOf(program);
        programs.checker(program, Priority.BACKGROUND);
      }
      if (definition.checking() instanceof OutputCheck.ByTokens) {
        Comparison.tokens(
            new TestSettings(definition, log).checkerArguments(TestSettings.NEW_TEST));
      }
      return true;
    } catch (ProblemException e) {
      log.error(file, e.reason());
      return false;
    }
  }

  /** Those of the tests that are sound. Their new files are written below the folder. */
  public List<TestCase> tests(
      ProblemPackage definition,
      List<DraftTest> tests,
      Path folder,
      FaultLog log,
      ProgressListener progress)
      throws IOException, InterruptedException {
    var sound = new ArrayList<TestCase>();
    try (var reference = references.open(definition, Priority.BACKGROUND, log)) {
      boolean answers =
          tests.stream().anyMatch(test -> !test.stored() || test.answer() == null)
              && (reference.answers() || definition.checking() instanceof OutputCheck.ByInteractor);
      int done = 0;
      for (DraftTest test : tests) {
        progress.report(STAGE, done++, tests.size());
        if (test.answer() == null && !answers) {
          log.error("", Message.of("intake.nothing-answers"));
        } else {
          var own = new FaultLog();
          TestCase checked =
              check(definition, reference, test, Files.createTempDirectory(folder, ""), own);
          log.addAll(own.findings());
          if (own.sound()) {
            sound.add(checked);
          }
        }
      }
    } catch (ProblemException e) {
      log.error("", e.reason());
    }
    return sound;
  }

  /** Those that the format, the validators or the engine accept. The others get a warning. */
  public List<Path> valid(ProblemPackage definition, List<Path> inputs, FaultLog log)
      throws ProblemException, IOException, InterruptedException {
    var valid = new ArrayList<Path>();
    try (var reference = references.open(definition, Priority.BACKGROUND, log)) {
      for (Path input : inputs) {
        Findings findings =
            reference.examine(new Reference.Input(input, "", TestSettings.NEW_TEST), null);
        if (findings.sound()) {
          valid.add(input);
        }
        findings.errors().stream()
            .limit(1)
            .forEach(why -> log.warn("", why.message().within("intake.generated-invalid")));
      }
    }
    return valid;
  }

  private TestCase check(
      ProblemPackage definition, Reference reference, DraftTest test, Path folder, FaultLog log)
      throws ProblemException, IOException, InterruptedException {
    Path given = test.answer();
    Path solved = folder.resolve("solved");
    boolean solves = given == null || (!test.stored() && reference.answers());
    var clean =
        new Reference.Input(
            folder.resolve("input"),
            test.name(),
            test.stored() ? test.name() : TestSettings.NEW_TEST);
    var input = test.stored() ? new Reference.Input(test.input(), test.name(), test.name()) : clean;
    Path output = solves ? solved : null;
    Findings findings = test.stored() ? reference.examine(input, output) : Findings.NONE;
    // A stored test may have CRLF, for which its import gave the validators a clean copy too.
    log.addAll(
        test.stored() && findings.sound()
            ? findings
            : TypedInput.examine(reference, test.input(), clean, output));
    Path answer = given == null ? solved : test.stored() ? given : folder.resolve("answer");
    var checked =
        new TestCase(test.name(), test.sample(), input.path(), answer, test.checkerArguments());
    try {
      if (given != null && !test.stored()) {
        TextNormaliser.copy(given, answer);
      }
      if (solves && log.sound()) {
        compare(definition, checked, solved, log);
      }
    } catch (ProblemException e) {
      log.error(test.name(), e.reason());
    }
    return checked;
  }

  /**
   * Also where the answer is the reference's own: a checker that rejects it would fail everyone.
   */
  private void compare(ProblemPackage definition, TestCase test, Path solved, FaultLog log)
      throws ProblemException, IOException, InterruptedException {
    CheckerResult result = checkers.check(definition, test, solved, Priority.BACKGROUND);
    Difference difference = result.difference();
    if (difference != null) {
      LineExcerpt given = difference.expected();
      log.error(
          test.name(),
          given.line(),
          Message.of(
              "intake.answer-differs", given.line(), difference.actual().text(), given.text()));
    } else if (!result.accepted()) {
      log.error(test.name(), Message.of("intake.reference-rejected"));
      result.remarks().forEach(remark -> log.error(test.name(), remark));
    }
  }
}
