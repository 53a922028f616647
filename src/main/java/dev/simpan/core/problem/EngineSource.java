package dev.simpan.core.problem;

import java.nio.file.Path;
import java.util.List;

/**
 * A problem's reference engine.
 *
 * @param folder holds its Java sources
 * @param generated the hidden tests that it makes when the package is loaded
 */
public record EngineSource(Path folder, String className, List<GeneratedTest> generated) {
  /** The size at which a generator reaches the largest inputs. The smallest size is 1. */
  public static final int MAX_SIZE = 100;

  public EngineSource {
    generated = List.copyOf(generated);
  }

  /** A test that is kept as its seed, and so is the same everywhere. */
  public record GeneratedTest(String name, long seed, int size) {}
}
