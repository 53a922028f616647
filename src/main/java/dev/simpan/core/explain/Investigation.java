package dev.simpan.core.explain;

import dev.simpan.core.explain.cause.Cause;
import dev.simpan.core.explain.cause.Causes;
import dev.simpan.core.explain.growth.GrowthProbe;
import dev.simpan.core.explain.input.InputSource;
import dev.simpan.core.explain.run.OutputChecker;
import dev.simpan.core.explain.run.ProgramUnderTest;
import dev.simpan.core.explain.run.SearchBudget;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All that is done for one program: its curve of times, a counterexample, and the cause. */
record Investigation(JudgeCore core, Problem problem, InputSource inputs, OutputChecker checker) {
  Explanation of(SearchOrder order) throws ProblemException, IOException, InterruptedException {
    if (!(core.toolchain().compile(order.source(), Priority.BACKGROUND)
        instanceof Program program)) {
      return new Explanation(Explanation.Status.NONE, 0, null);
    }
    try (program;
        var underTest =
            new ProgramUnderTest(
                problem.definition().io().adapt(program), problem.limits(), checker, core)) {
      GrowthProbe.Measurement timed =
          order.judged() == Verdict.TLE
              ? new GrowthProbe(core, problem, inputs, checker).measure(program, budget(order))
              : GrowthProbe.Measurement.NONE;
      var search = new CounterexampleSearch(inputs, underTest, checker, order.caughtOthers());
      SearchBudget effort = budget(order);
      Optional<CounterexampleSearch.Finding> finding =
          timed.tooSlow().isPresent()
              ? search.fromTooSlow(timed.tooSlow().get(), effort)
              : Optional.empty();
      if (finding.isEmpty()) {
        finding = search.run(order.judged(), effort);
      }
      return new Explanation(
          finding.isPresent() ? Explanation.Status.FOUND : Explanation.Status.NONE,
          underTest.runs(),
          finding.isPresent() ? describe(finding.get(), order.source()) : null,
          timed.growth(),
          List.of());
    }
  }

  private SearchBudget budget(SearchOrder order) {
    return new SearchBudget(core.sandbox().slots(), order.effort());
  }

  private Counterexample describe(CounterexampleSearch.Finding finding, Source source)
      throws IOException, InterruptedException {
    SolvedInput example = finding.failure().example();
    TestRun run = finding.run();
    // A wrong rule of an engine is no overflow, and looking for one can take seconds.
    boolean settled = finding.mistake().isPresent() && problem.definition().engine().isPresent();
    Cause cause = settled ? Cause.NONE : causeOf(example, run, source);
    // The author knows the problem, so their hint says more than a general one.
    NamedMistake mistake = finding.mistake().orElse(cause.mistake());
    return new Counterexample(
        example.input(),
        example.expected(),
        run.output(),
        run.verdict(),
        Stream.of(cause.notes(), run.run().notes(), run.details())
            .flatMap(List::stream)
            .distinct()
            .toList(),
        cause.line() > 0 ? cause.line() : run.run().crashLine(),
        mistake,
        inputs.replay(example.input(), finding.mistake()).orElse(null));
  }

  private Cause causeOf(SolvedInput example, TestRun run, Source source)
      throws IOException, InterruptedException {
    try (var work = core.sandbox().newFolder()) {
      return new Causes(core).find(problem, source, checker.asTest(example, work.path()), run);
    } catch (ProblemException checkerFails) {
      // The counterexample is confirmed, and worth showing without a cause.
      return Cause.NONE;
    }
  }
}
