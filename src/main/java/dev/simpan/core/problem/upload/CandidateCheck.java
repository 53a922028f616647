package dev.simpan.core.problem.upload;

import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.Sha256;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.compare.Checkers;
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

/** Checks the candidates of one upload, one by one, and keeps those that become tests. */
final class CandidateCheck {
  private final ProblemPackage definition;
  private final Reference reference;
  private final Checkers checkers;
  private final TakenTests taken;
  private final Path folder;
  private final FaultLog log;
  private final List<String> checkerArguments;
  private final List<TestCase> admitted = new ArrayList<>();

  CandidateCheck(
      ProblemPackage definition,
      Reference reference,
      Checkers checkers,
      TakenTests taken,
      Path folder,
      FaultLog log) {
    this.definition = definition;
    this.reference = reference;
    this.checkers = checkers;
    this.taken = taken;
    this.folder = folder;
    this.log = log;
    this.checkerArguments =
        new TestSettings(definition, log).checkerArguments(TestSettings.NEW_TEST);
  }

  List<TestCase> admitted() {
    return admitted;
  }

  void consider(TestCandidate candidate)
      throws ProblemException, IOException, InterruptedException {
    String file = candidate.input().name();
    if (candidate.doubtful() && !reference.validates()) {
      log.warn(file, Message.of("intake.skipped"));
      return;
    }
    // A candidate that is turned away leaves its files to be overwritten by the next.
    Path input = folder.resolve(admitted.size() + ".in");
    Path answer = folder.resolve(admitted.size() + ".ans");
    boolean trustsAnswer = !candidate.answers().isEmpty() && !reference.answers();
    var findings =
        TypedInput.examine(
            reference,
            candidate.input().path(),
            new Reference.Input(input, file, TestSettings.NEW_TEST),
            trustsAnswer ? null : answer);
    if (candidate.doubtful() && !findings.sound()) {
      log.warn(file, Message.of("intake.skipped-doubtful"));
      findings.errors().forEach(why -> log.warn(why.file(), why.line(), why.message()));
      return;
    }
    log.addAll(findings);
    if (findings.sound()) {
      var test = new TestCase(candidate.name(), false, input, answer, checkerArguments);
      if (trustsAnswer) {
        takeAnswer(candidate.answers().get(0), answer);
      } else if (ReferenceCheck.passes(
          checkers, definition, test, Priority.BACKGROUND, file, log)) {
        checkAnswers(candidate, test);
      }
      enter(candidate, test);
    }
  }

  private void takeAnswer(TestFile supplied, Path answer) throws IOException {
    try {
      TextNormaliser.copy(supplied.path(), answer);
      log.warn("", Message.of("intake.answers-not-checked"));
    } catch (ProblemException e) {
      log.error(supplied.name(), e.reason());
    }
  }

  private void checkAnswers(TestCandidate candidate, TestCase test)
      throws IOException, InterruptedException {
    Path output = folder.resolve("supplied");
    for (var supplied : candidate.answers()) {
      try {
        TextNormaliser.copy(supplied.path(), output);
        var checked = checkers.check(definition, test, output, Priority.BACKGROUND);
        var difference = checked.difference();
        if (difference != null) {
          var actual = difference.actual();
          log.error(
              supplied.name(),
              actual.line(),
              Message.of(
                  "intake.answer-differs",
                  actual.line(),
                  difference.expected().text(),
                  actual.text()));
        } else if (!checked.accepted()) {
          log.error(supplied.name(), Message.of("intake.answer-rejected"));
          checked.remarks().forEach(remark -> log.error(supplied.name(), remark));
        }
      } catch (ProblemException e) {
        log.error(supplied.name(), e.reason());
      }
    }
    Files.deleteIfExists(output);
  }

  private void enter(TestCandidate candidate, TestCase test) throws IOException {
    String file = candidate.input().name();
    String sha256 = Sha256.ofFile(test.input());
    // A package's own tests are stored as they came, and so may match only the file as it was sent.
    String sentSha256 = Sha256.ofFile(candidate.input().path());
    var holder = taken.holderOf(sha256).or(() -> taken.holderOf(sentSha256));
    if (holder.isPresent()) {
      log.warn(file, Message.of("intake.duplicate", holder.get()));
      return;
    }
    String name = taken.add(test.name(), sha256);
    if (!name.equals(test.name())) {
      log.warn(file, Message.of("intake.renamed", test.name(), name));
    }
    admitted.add(new TestCase(name, false, test.input(), test.answer(), checkerArguments));
  }
}
