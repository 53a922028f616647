package dev.simpan.core.explain.cause;

import dev.simpan.core.explain.cause.edit.SourceCode;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.program.Compilation;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/** A program and the input on which it fails, ready for experiments. */
final class Suspect {
  /** No way of reading or printing is slow enough to lose a verdict on less. */
  private static final int MUCH_DATA_BYTES = 50_000;

  /** So far below the limit that a busy host does not explain the difference. */
  private static final double WELL_WITHIN = 0.6;

  private static final int HEAD_BYTES = 64 * 1024;
  private static final int SLOWDOWN = 2;

  private final JudgeCore core;
  private final Problem problem;
  private final Language language;
  private final Dialect dialect;
  private final SourceCode code;
  private final TestCase input;
  private final TestRun failure;

  Suspect(
      JudgeCore core,
      Problem problem,
      Source source,
      Dialect dialect,
      TestCase input,
      TestRun failure) {
    this.core = core;
    this.problem = problem;
    this.language = source.language();
    this.dialect = dialect;
    this.code = SourceCode.of(source);
    this.input = input;
    this.failure = failure;
  }

  Dialect dialect() {
    return dialect;
  }

  SourceCode code() {
    return code;
  }

  TestRun failure() {
    return failure;
  }

  boolean crashed() {
    return failure.verdict() == Verdict.RE || failure.verdict() == Verdict.MLE;
  }

  int memoryMiB() {
    return problem.limits().memoryMiB();
  }

  long inputBytes() throws IOException {
    return Files.size(input.input());
  }

  boolean movesMuchData() throws IOException {
    return inputBytes() + Files.size(input.answer()) >= MUCH_DATA_BYTES;
  }

  /** Whether a number has to be written just as in the answer. */
  boolean comparesText() {
    return !(problem.definition().checking() instanceof OutputCheck.Custom)
        && input.checkerArguments().stream().noneMatch(flag -> flag.endsWith("_tolerance"));
  }

  String inputHead() throws IOException {
    return SafeText.head(input.input(), HEAD_BYTES);
  }

  /** The numbers of the answer, each beside the one that this run printed in its place. */
  PrintedNumbers numbersOf(TestRun run) throws IOException {
    return PrintedNumbers.of(SafeText.head(input.answer(), HEAD_BYTES), run.output());
  }

  /** Whether the variant does not fail as the program did. */
  boolean isMendedIn(Optional<TestRun> run) {
    long limitMs = language.timeLimit(problem.limits().timeMs()).toMillis();
    return run.isPresent()
        && run.get().verdict() == Verdict.AC
        && (failure.verdict() != Verdict.TLE || run.get().run().timeMs() <= limitMs * WELL_WITHIN);
  }

  /** Judges the variant on the input. Empty if it does not compile. */
  Optional<TestRun> run(Variant variant)
      throws ProblemException, IOException, InterruptedException {
    Optional<Variant> lean = dialect == Dialect.CPP ? LeanHeaders.of(variant) : Optional.empty();
    Optional<TestRun> run = lean.isPresent() ? judge(lean.get()) : Optional.empty();
    return run.isPresent() ? run : judge(variant);
  }

  private Optional<TestRun> judge(Variant variant)
      throws ProblemException, IOException, InterruptedException {
    var source = Source.of(language, variant.text());
    Compilation built =
        core.toolchain().compile(source, variant.instruments(), Priority.BACKGROUND);
    if (!(built instanceof Program program)) {
      return Optional.empty();
    }
    try (program) {
      return Optional.of(core.judge().runner().run(roomier(), program, input, Priority.BACKGROUND));
    }
  }

  /** Instruments and wider types cost time and memory. The limit that was broken stays. */
  private Problem roomier() {
    Limits limits = problem.limits();
    int timeMs = limits.timeMs() * (failure.verdict() == Verdict.TLE ? 1 : SLOWDOWN);
    boolean tight = !crashed() && failure.run().memoryKiB() * 2 > limits.memoryMiB() * 1024L;
    int memoryMiB = limits.memoryMiB() * (tight ? 2 : 1);
    return new Problem(
        problem.definition(), new Limits(timeMs, memoryMiB, limits.outputMiB()), List.of());
  }
}
