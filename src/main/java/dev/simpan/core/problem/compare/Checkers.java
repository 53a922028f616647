package dev.simpan.core.problem.compare;

import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Decides whether an output is right, in the way that its problem asks for. */
public final class Checkers {
  private static final int MAX_MESSAGE_BYTES = 4096;
  private static final List<String> FEEDBACK_FILES = List.of("judgemessage.txt", "teammessage.txt");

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
      for (Path checker : custom.programs()) {
        var checked = ask(programs.checker(checker, priority), test, output, priority);
        if (!checked.accepted()) {
          return checked;
        }
      }
      return CheckerResult.ACCEPTED;
    }
    var comparison =
        definition.checking() instanceof OutputCheck.ByLines
            ? Comparison.lines()
            : Comparison.tokens(test.checkerArguments());
    return CheckerResult.of(
        comparison.compare(ByteSource.of(test.answer()), ByteSource.of(output)));
  }

  private CheckerResult ask(PackageTool checker, TestCase test, Path output, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    try (var work = sandbox.newFolder()) {
      Path feedback = Files.createDirectory(work.path().resolve("feedback"));
      var arguments = new ArrayList<String>();
      arguments.add(Invocation.pathOf("test.in"));
      arguments.add(Invocation.pathOf("test.ans"));
      arguments.add(Invocation.FEEDBACK);
      arguments.addAll(test.checkerArguments());
      var files = Map.of("test.in", test.input(), "test.ans", test.answer());
      var invocation =
          new Invocation(output, work.path().resolve("stdout"), arguments, files, feedback);
      var exit = checker.run(invocation, priority);
      if (exit.accepts()) {
        return CheckerResult.ACCEPTED;
      }
      if (exit.rejects()) {
        return new CheckerResult(false, null, remarks(feedback));
      }
      throw exit.overLimit()
          ? new ProblemException("compare.checker-over-limit")
          : new ProblemException("compare.checker-failed", exit.code(), exit.lastWords());
    }
  }

  private static List<Message> remarks(Path feedback) throws IOException {
    var remarks = new ArrayList<Message>();
    for (String name : FEEDBACK_FILES) {
      Path file = feedback.resolve(name);
      String text = Files.exists(file) ? SafeText.head(file, MAX_MESSAGE_BYTES).strip() : "";
      if (!text.isEmpty()) {
        remarks.add(Message.of("compare.checker-said", text));
      }
    }
    return remarks;
  }
}
