package dev.simpan.core.explain.input;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import java.nio.file.Path;

/** The pools of the problems that were searched lately. They hold only text. */
public final class InputPools {
  private static final int MAX_POOLS = 24;

  private record Key(Path definition, Limits limits, int testsHash) {}

  private final Cache<Key, InputPool> pools =
      Caffeine.newBuilder().maximumSize(MAX_POOLS).softValues().build();

  InputPool of(Problem problem) {
    var key = new Key(problem.definition().folder(), problem.limits(), problem.tests().hashCode());
    return pools.get(key, unused -> new InputPool());
  }
}
