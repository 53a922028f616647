package dev.simpan.core.problem.io;

import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.Wiring;
import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.compare.CheckerCall;
import dev.simpan.core.problem.compare.CheckerResult;
import dev.simpan.core.problem.compare.Checkers;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.Interlocutor;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a solution against its problem's interactor, each in its own box. */
public final class Dialogues {
  private static final String TRANSCRIPT = "interactor.out";

  /**
   * The interactor sleeps while the program works or waits for a core, which that one's limits
   * bound.
   */
  private static final int PATIENCE = 10;

  /**
   * What came of one dialogue.
   *
   * @param ruling null where the program's own failure decides
   */
  public record Conversation(RunResult run, @Nullable CheckerResult ruling) {}

  @FunctionalInterface
  private interface Afterwards {
    CheckerResult with(Path transcript) throws ProblemException, IOException, InterruptedException;
  }

  private final Sandbox sandbox;
  private final PackagePrograms programs;
  private final Checkers checkers;

  public Dialogues(Sandbox sandbox, PackagePrograms programs, Checkers checkers) {
    this.sandbox = sandbox;
    this.programs = programs;
    this.checkers = checkers;
  }

  /**
   * The output gets a sample's dialogue, and stays empty for another test.
   *
   * @throws ProblemException if the interactor or the checker fails
   */
  public Conversation judge(
      ProblemPackage definition,
      Program solution,
      TestCase test,
      Path output,
      RunLimits limits,
      Priority priority)
      throws ProblemException, IOException, InterruptedException {
    return hold(
        definition,
        solution,
        test,
        output,
        limits,
        priority,
        transcript -> checkers.check(definition, test, transcript, priority));
  }

  /** Writes the test's answer, which is what a testlib interactor leaves for the checker. */
  public Conversation answer(
      ProblemPackage definition,
      Program solution,
      TestCase test,
      RunLimits limits,
      Priority priority)
      throws ProblemException, IOException, InterruptedException {
    Files.writeString(test.answer(), "");
    try (var work = sandbox.newFolder()) {
      return hold(
          definition,
          solution,
          test,
          work.path().resolve("dialogue"),
          limits,
          priority,
          transcript -> {
            Files.copy(transcript, test.answer(), StandardCopyOption.REPLACE_EXISTING);
            return CheckerResult.ACCEPTED;
          });
    }
  }

  /**
   * A failed interactor first; then one that rejected before the program ended; then the program's
   * failure.
   */
  private Conversation hold(
      ProblemPackage definition,
      Program solution,
      TestCase test,
      Path output,
      RunLimits limits,
      Priority priority,
      Afterwards afterwards)
      throws ProblemException, IOException, InterruptedException {
    var io = (ProgramIo.Interactive) definition.io();
    try (var work = sandbox.newFolder()) {
      Path feedback = Files.createDirectory(work.path().resolve("feedback"));
      var call =
          new CheckerCall(
              io.convention(),
              test,
              definition.scoring().isScored(),
              feedback,
              work.path().resolve("stdout"));
      BoxRequest interactor =
          programs.checker(io.interactor(), priority).request(call.asInteractor(TRANSCRIPT));
      Duration sleep = BoxLimits.of(limits.time(), 0).wall().multipliedBy(PATIENCE);
      BoxLimits own = interactor.limits();
      var peer =
          new Interlocutor(
              interactor.withLimits(
                  new BoxLimits(own.cpu(), own.wall().plus(sleep), own.outputBytes())),
              test.sample(),
              io.convention().acceptingCode());
      RunResult run =
          solution.run(
              Invocation.of(test.input(), output, List.of()).wired(new Wiring.Dialogue(peer), null),
              limits,
              priority);
      Interlocutor.Parting parting = run.details().parting();
      if (parting == null) {
        return new Conversation(withFlushHint(run), null);
      }
      CheckerResult ruling = call.read(PackageTool.Exit.of(parting.result()), "interactor");
      boolean partial = ruling.award() != null && ruling.award().isPartial();
      if (!ruling.accepted() && !partial && parting.unprompted()) {
        return new Conversation(run.cutShort((int) limits.time().toMillis()), ruling);
      }
      if (run.outcome() != RunResult.Outcome.OK) {
        return new Conversation(run, null);
      }
      if (!ruling.accepted() || !(definition.checking() instanceof OutputCheck.Custom)) {
        return new Conversation(run, ruling);
      }
      Path transcript = feedback.resolve(TRANSCRIPT);
      return new Conversation(
          run,
          afterwards.with(Files.exists(transcript) ? transcript : Files.createFile(transcript)));
    }
  }

  private static RunResult withFlushHint(RunResult run) {
    boolean idle = run.notes().contains(Message.of("run.idle"));
    return idle ? run.as(run.outcome(), List.of(Message.of("run.no-flush"))) : run;
  }
}
