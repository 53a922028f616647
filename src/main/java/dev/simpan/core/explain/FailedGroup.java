package dev.simpan.core.explain;

import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.fault.FaultLog;
import java.util.Optional;
import java.util.function.Function;

/** The group in which a program first failed, where the validators know its own constraints. */
final class FailedGroup {
  private FailedGroup() {}

  /**
   * The problem with only the tests that are validated as this one is. Empty if a new test is too.
   */
  static Optional<Problem> of(Problem problem, String failedTest) {
    ProblemPackage definition = problem.definition();
    if (!definition.scoring().isScored()
        || problem.tests().stream()
            .noneMatch(test -> !test.sample() && test.name().equals(failedTest))) {
      return Optional.empty();
    }
    var settings = new TestSettings(definition, new FaultLog());
    Function<String, Object> rules =
        test ->
            definition.validators().stream()
                .map(validator -> settings.validatorArguments(test, validator))
                .toList();
    Object wanted = rules.apply(failedTest);
    return !failedTest.startsWith("secret/") || wanted.equals(rules.apply(TestSettings.NEW_TEST))
        ? Optional.empty()
        : Optional.of(
            problem.withTests(
                problem.tests().stream()
                    .filter(test -> rules.apply(test.name()).equals(wanted))
                    .toList()));
  }
}
