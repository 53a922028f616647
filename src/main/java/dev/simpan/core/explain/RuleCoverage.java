package dev.simpan.core.explain;

import dev.simpan.core.explain.run.OutputChecker;
import dev.simpan.core.explain.run.SolvedInput;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.SearchAids;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.engine.BoxedEngine;
import dev.simpan.core.problem.engine.NamedMistake;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Which of the known mistakes each test of a problem catches. */
public record RuleCoverage(List<NamedMistake> mistakes, List<Row> tests) {
  private static final RuleCoverage NONE = new RuleCoverage(List.of(), List.of());

  /** Each call gives way to submissions as a whole, so it should be short. */
  private static final int MISTAKES_PER_CALL = 8;

  private static final long MAX_TEST_BYTES = 4 << 20;

  /**
   * One test.
   *
   * @param caught the ids of the wrong rules that fail it; none for a test too large to try
   */
  public record Row(String test, boolean sample, List<String> caught) {
    public Row {
      caught = List.copyOf(caught);
    }
  }

  public RuleCoverage {
    mistakes = List.copyOf(mistakes);
    tests = List.copyOf(tests);
  }

  /** The wrong rules that would be accepted. */
  public List<NamedMistake> uncaught() {
    return mistakes.stream()
        .filter(mistake -> tests.stream().noneMatch(test -> test.caught().contains(mistake.id())))
        .toList();
  }

  static RuleCoverage of(Problem problem, BoxedEngine engine, OutputChecker checker)
      throws ProblemException, IOException, InterruptedException {
    List<NamedMistake> mistakes = engine.mistakes();
    List<String> ids = mistakes.stream().map(NamedMistake::id).toList();
    var rows = new ArrayList<Row>();
    for (TestCase test : problem.tests()) {
      boolean fits = Files.size(test.input()) + Files.size(test.answer()) <= MAX_TEST_BYTES;
      List<String> caught = fits ? caughtBy(test, ids, engine, checker.like(test)) : List.of();
      rows.add(new Row(test.name(), test.sample(), caught));
    }
    return new RuleCoverage(mistakes, rows);
  }

  static RuleCoverage ofPrograms(Problem problem, JudgeCore core)
      throws ProblemException, IOException, InterruptedException {
    List<SearchAids.KnownMistake> known = problem.definition().aids().mistakes();
    if (known.isEmpty()) {
      return NONE;
    }
    var rows = new ArrayList<Row>();
    for (TestCase test : problem.tests()) {
      var caught = new ArrayList<String>();
      for (SearchAids.KnownMistake mistake : known) {
        Program program = core.programs().program(mistake.program(), Priority.BACKGROUND);
        if (core.judge().runner().run(problem, program, test, Priority.BACKGROUND).verdict()
            != Verdict.AC) {
          caught.add(mistake.id());
        }
      }
      rows.add(new Row(test.name(), test.sample(), caught));
    }
    return new RuleCoverage(
        known.stream().map(one -> new NamedMistake(one.id(), one.hint())).toList(), rows);
  }

  private static List<String> caughtBy(
      TestCase test, List<String> ids, BoxedEngine engine, OutputChecker checker)
      throws ProblemException, IOException, InterruptedException {
    var example = SolvedInput.of(test);
    var caught = new ArrayList<String>();
    for (int from = 0; from < ids.size(); from += MISTAKES_PER_CALL) {
      List<String> some = ids.subList(from, Math.min(ids.size(), from + MISTAKES_PER_CALL));
      var outputs = engine.solveWrongly(example.input(), some).iterator();
      for (String id : some) {
        Optional<String> output = outputs.next();
        if (output.isEmpty() || !checker.accepts(example, output.get())) {
          caught.add(id);
        }
      }
    }
    return caught;
  }
}
