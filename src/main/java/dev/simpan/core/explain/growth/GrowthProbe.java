package dev.simpan.core.explain.growth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.explain.input.InputSource;
import dev.simpan.core.explain.run.OutputChecker;
import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Times a program on inputs of rising size, in ordinary runs, until one takes too long. */
public final class GrowthProbe {
  private static final int FIRST_SIZE = 2;

  /** Up to this much beyond the quickest run, the sizes rise in longer strides. */
  private static final int IDLE_MS = 6;

  /** A curve, and the input at its end if the program was over the limit there. */
  public record Measurement(Growth growth, Optional<SolvedInput> tooSlow) {
    public static final Measurement NONE = new Measurement(Growth.NONE, Optional.empty());
  }

  private final JudgeCore core;
  private final Problem problem;
  private final InputSource inputSource;
  private final OutputChecker checker;

  public GrowthProbe(
      JudgeCore core, Problem problem, InputSource inputSource, OutputChecker checker) {
    this.core = core;
    this.problem = problem;
    this.inputSource = inputSource;
    this.checker = checker;
  }

  public Measurement measure(Program program, SearchBudget effort)
      throws ProblemException, IOException, InterruptedException {
    int limitMs = (int) program.language().timeLimit(problem.limits().timeMs()).toMillis();
    Optional<Program> reference = referenceLike(program);
    var points = new ArrayList<Growth.Point>();
    for (long size = FIRST_SIZE; size > 0 && effort.isLeft(); size = after(size, points)) {
      Optional<SolvedInput> example =
          inputSource.ofSize((int) Math.min(size, inputSource.largestSize()));
      if (example.isEmpty()) {
        continue;
      }
      TestRun run = checker.judge(program, example.get()).orElse(null);
      if (run == null) {
        continue;
      }
      boolean overLimit = run.verdict() == Verdict.TLE;
      if (!overLimit && run.verdict() != Verdict.AC && run.verdict() != Verdict.WA) {
        break;
      }
      if (overLimit && !inputSource.standsBy(example.get())) {
        break;
      }
      long bytes = example.get().input().getBytes(UTF_8).length;
      int timeMs = overLimit ? Math.max(limitMs, run.run().timeMs()) : run.run().timeMs();
      points.removeIf(point -> point.inputBytes() >= bytes);
      points.add(new Growth.Point(bytes, timeMs, timeOf(reference, example.get()), overLimit));
      if (overLimit) {
        return new Measurement(new Growth(points, limitMs), example);
      }
    }
    return new Measurement(new Growth(points, limitMs), Optional.empty());
  }

  /** The next size, or 0 after the largest. */
  private long after(long size, List<Growth.Point> points) {
    if (size >= inputSource.largestSize()) {
      return 0;
    }
    int quickest = points.stream().mapToInt(Growth.Point::timeMs).min().orElse(0);
    boolean idle = points.isEmpty() || points.get(points.size() - 1).timeMs() <= quickest + IDLE_MS;
    return size * (idle && 16 * size < inputSource.largestSize() ? 4 : 2);
  }

  private @Nullable Integer timeOf(Optional<Program> reference, SolvedInput example)
      throws ProblemException, IOException, InterruptedException {
    if (reference.isEmpty()) {
      return null;
    }
    return checker
        .judge(reference.get(), example)
        .filter(run -> run.verdict() == Verdict.AC)
        .map(run -> run.run().timeMs())
        .orElse(null);
  }

  /** One in the same language, if there is one, since only that is a fair comparison. */
  private Optional<Program> referenceLike(Program program)
      throws IOException, InterruptedException {
    for (Path solution :
        problem.definition().solutionsPreferring(List.of(program.language().id()))) {
      try {
        return Optional.of(core.programs().program(solution, Priority.BACKGROUND));
      } catch (ProblemException doesNotCompile) {
        // The import has warned of it, and the next may do.
      }
    }
    return Optional.empty();
  }
}
