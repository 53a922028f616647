package dev.simpan.core.problem;

import java.nio.file.Path;
import java.util.List;

/**
 * One test. Its data stays in files, because it may be far larger than the heap.
 *
 * @param id what its results call it: its name, unless the caller knows it by something steadier
 * @param name unique within its problem. It may hold any letters and slashes, so it is never a path
 * @param checkerArguments the flags for the default checker or the problem's own
 */
public record TestCase(
    String id,
    String name,
    boolean sample,
    Path input,
    Path answer,
    List<String> checkerArguments) {
  public TestCase {
    checkerArguments = List.copyOf(checkerArguments);
  }

  public TestCase(
      String name, boolean sample, Path input, Path answer, List<String> checkerArguments) {
    this(name, name, sample, input, answer, checkerArguments);
  }

  public TestCase withId(String other) {
    return new TestCase(other, name, sample, input, answer, checkerArguments);
  }
}
