package dev.simpan.core.problem.load;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.compare.Checkers;
import dev.simpan.core.problem.compare.Comparison;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.reference.Reference;
import dev.simpan.core.problem.reference.TextNormaliser;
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

/** Makes tests of a package's data files. It checks them, and changes no byte of one in UTF-8. */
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

  /** In a converted package, a test that has no answer gets the reference's. */
  void add(DataFiles files, boolean converted)
      throws ProblemException, IOException, InterruptedException {
    if (!settings.submissionArguments(files.name()).isEmpty()) {
      log.error(files.inputName(), Message.of("package.refused-arguments"));
    }
    boolean answerable =
        files.answer() == null
            && (definition.isInteractive() || (converted && reference.answers()));
    Path solved = definition.engine().isPresent() || answerable ? ownFile(".ans") : null;
    var input =
        definition.scoring().unjudgedSamples().contains(files.name())
            ? Optional.of(files.input())
            : examine(files, solved);
    Path given = files.answer() == null ? null : readable(files.answer(), files.answerName());
    Path answer = given != null ? given : solved;
    if (answer == null) {
      log.error(
          files.inputName(), Message.of(converted ? "import.no-answer" : "package.no-answer"));
      return;
    }
    var arguments = checkerArguments(files);
    if (input.isPresent() && arguments.isPresent()) {
      var test = new TestCase(files.name(), files.isSample(), input.get(), answer, arguments.get());
      if (given != null && solved != null) {
        compareWithEngine(files, test, solved);
      }
      warnOfWhatCannotHold(files, test);
      tests.add(test);
    }
  }

  /** A test that is turned away leaves its files to be overwritten by the next. */
  private Path ownFile(String ending) {
    return folder.resolve(tests.size() + ending);
  }

  /** The file that programs are to read, unless the input is invalid. */
  private Optional<Path> examine(DataFiles files, @Nullable Path solved)
      throws ProblemException, IOException, InterruptedException {
    var saved = SavedData.of(files.input());
    var input = new Reference.Input(files.input(), files.inputName(), files.name());
    var clean = new Reference.Input(ownFile(".clean-in"), files.inputName(), files.name());
    boolean recoded = recode(saved, input.path(), clean.path(), files.inputName());
    var findings =
        recoded
            ? TypedInput.examine(reference, input.path(), clean, solved)
            : reference.examine(input, solved);
    // A strict parser would refuse CRLF, which the format only frowns on, so it gets a clean copy.
    if (saved == SavedData.WITH_CARRIAGE_RETURNS && !findings.sound()) {
      findings = TypedInput.examine(reference, input.path(), clean, solved);
    }
    log.addAll(findings);
    return findings.sound() ? Optional.of(recoded ? clean.path() : input.path()) : Optional.empty();
  }

  private Path readable(Path answer, String name) throws IOException {
    Path clean = ownFile(".clean-ans");
    return recode(SavedData.of(answer), answer, clean, name) ? clean : answer;
  }

  /** Warns of a file that is not clean, and tells whether a copy was written to take its place. */
  private boolean recode(SavedData saved, Path file, Path copy, String name) throws IOException {
    if (saved == SavedData.WITH_CARRIAGE_RETURNS) {
      log.warn(name, Message.of("package.crlf"));
    } else if (saved == SavedData.OTHER_ENCODING) {
      try {
        TextNormaliser.copy(file, copy);
        log.warn(name, Message.of("package.recoded"));
        return true;
      } catch (ProblemException e) {
        log.warn(name, Message.of("package.not-text"));
      }
    }
    return false;
  }

  private void warnOfWhatCannotHold(DataFiles files, TestCase test) throws IOException {
    int outputMiB = definition.limits().outputMiB();
    if (definition.judgingPrograms().isEmpty()
        && Files.size(test.answer()) > (long) outputMiB << 20) {
      log.warn(files.answerName(), Message.of("package.answer-over-limit", outputMiB));
    }
    if (definition.checking() instanceof OutputCheck.ByLines
        && !test.checkerArguments().isEmpty()) {
      log.warn("", Message.of("package.flags-unused", String.join(" ", test.checkerArguments())));
    }
  }

  private Optional<List<String>> checkerArguments(DataFiles files) {
    var arguments = settings.checkerArguments(files.name());
    try {
      if (definition.checking() instanceof OutputCheck.ByTokens) {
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
}
