package dev.simpan.core.problem;

import java.util.Comparator;
import java.util.List;

/**
 * A problem that is ready to judge.
 *
 * @param limits those in force, which may be derived or edited and so differ from the definition's
 * @param tests in the order given, except that samples move to the front
 */
public record Problem(ProblemPackage definition, Limits limits, List<TestCase> tests) {
  public Problem {
    tests = tests.stream().sorted(Comparator.comparing(test -> !test.sample())).toList();
  }

  public List<TestCase> samples() {
    return tests.stream().filter(TestCase::sample).toList();
  }

  /** The test with this id, and those after it. */
  public List<TestCase> testsFrom(String id) {
    return tests.stream().dropWhile(test -> !test.id().equals(id)).toList();
  }

  public Problem withTests(List<TestCase> others) {
    return new Problem(definition, limits, others);
  }
}
