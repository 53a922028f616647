package dev.simpan.core.problem.upload;

import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.Findings;
import java.util.List;

/**
 * What came of an upload. One error rejects all of it.
 *
 * @param tests hidden tests to add, in order, under names that are free
 * @param findings skipped files and repeated inputs are among the warnings
 */
public record NewTests(List<TestCase> tests, Findings findings) {
  public NewTests {
    tests = findings.sound() ? List.copyOf(tests) : List.of();
  }
}
