package dev.simpan.core.problem.load;

import dev.simpan.core.problem.Checking;
import dev.simpan.core.problem.FaultLog;
import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.compare.Checkers;
import dev.simpan.core.problem.compare.Comparison;
import dev.simpan.core.problem.reference.Reference;
import dev.simpan.core.problem.reference.TypedInput;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes tests of a package's data files. It checks them, and never changes a byte of them. */
final class TestPreparation {
  private final ProblemPackage definition;
  private final Reference reference;
  private final Checkers checkers;
  private final Path folder;
  private final FaultLog log;
  private final TestSettings settings;
  private final List<TestCase> tests = new ArrayList<>();

  TestPreparation(
      ProblemPackage definition,
      Reference reference,
      Checkers checkers,
      Path folder,
      FaultLog log) {
    this.definition = definition;
    this.reference = reference;
    this.checkers = checkers;
    this.folder = folder;
    this.log = log;
    this.settings = new TestSettings(definition, log);
  }

  List<TestCase> tests() {
    return tests;
  }

  void add(DataFiles files) throws ProblemException, IOException, InterruptedException {
    if (!settings.submissionArguments(files.name()).isEmpty()) {
      log.error(files.inputName(), Message.of("package.refused-arguments"));
    }
    Path given = files.answer();
    Path solved = definition.engine().isPresent() ? folder.resolve(tests.size() + ".ans") : null;
    boolean valid = examine(files, solved);
    Path answer = given != null ? given : solved;
    if (answer == null) {
      log.error(files.inputName(), Message.of("package.no-answer"));
      return;
    }
    if (given != null && hasCarriageReturn(given)) {
      log.warn(files.answerName(), Message.of("package.crlf"));
    }
    var arguments = checkerArguments(files);
    if (valid && arguments.isPresent()) {
      var test =
          new TestCase(files.name(), files.isSample(), files.input(), answer, arguments.get());
      if (given != null && solved != null) {
        compareWithEngine(files, test, solved);
      }
      tests.add(test);
    }
  }

  /**
   * A strict parser would refuse CRLF, which the format only frowns on, so it gets a clean copy.
   */
  private boolean examine(DataFiles files, @Nullable Path solved)
      throws ProblemException, IOException, InterruptedException {
    var input = new Reference.Input(files.input(), files.inputName(), files.name());
    var findings = reference.examine(input, solved);
    if (hasCarriageReturn(files.input())) {
      log.warn(files.inputName(), Message.of("package.crlf"));
      if (!findings.sound()) {
        var clean = new Reference.Input(folder.resolve("clean"), files.inputName(), files.name());
        findings = TypedInput.examine(reference, files.input(), clean, solved);
      }
    }
    log.addAll(findings);
    return findings.sound();
  }

  private Optional<List<String>> checkerArguments(DataFiles files) {
    var arguments = settings.checkerArguments(files.name());
    try {
      if (definition.checking() instanceof Checking.Tokens) {
        Comparison.tokens(arguments);
      }
      return Optional.of(arguments);
    } catch (ProblemException e) {
      log.error("", e.reason());
      return Optional.empty();
    }
  }

  private void compareWithEngine(DataFiles files, TestCase test, Path solved)
      throws IOException, InterruptedException {
    try {
      var ruling = checkers.check(definition, test, solved, Priority.BACKGROUND);
      var difference = ruling.difference();
      if (difference != null) {
        var given = difference.expected();
        log.error(
            files.answerName(),
            given.line(),
            Message.of(
                "intake.answer-differs", given.line(), difference.actual().text(), given.text()));
      } else if (!ruling.accepted()) {
        log.error(files.answerName(), Message.of("package.engine-rejected"));
      }
    } catch (ProblemException e) {
      log.error(files.answerName(), e.reason());
    }
  }

  private static boolean hasCarriageReturn(Path file) throws IOException {
    try (var in = Files.newInputStream(file)) {
      byte[] buffer = new byte[8192];
      for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
        for (int i = 0; i < length; i++) {
          if (buffer[i] == '\r') {
            return true;
          }
        }
      }
      return false;
    }
  }
}
