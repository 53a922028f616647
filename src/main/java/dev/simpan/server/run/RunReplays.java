package dev.simpan.server.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.simpan.core.explain.Explainer;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.Sha256;
import dev.simpan.core.problem.engine.Replay;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the replays of runs. A learner runs one input after each edit, so they are cached. */
@Singleton
class RunReplays {
  private static final int CACHED_CHARACTERS = 4_000_000;
  private static final int LEAST_WEIGHT = 1_000;

  private record Key(Path definition, String inputHash) {}

  private final Cache<Key, Optional<Replay>> cache =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_CHARACTERS)
          .<Key, Optional<Replay>>weigher(
              (key, replay) -> LEAST_WEIGHT + replay.map(Replay::weight).orElse(0L).intValue())
          .build();

  /** Null where the problem has no replays, or the game is too long to show. */
  @Nullable Replay of(JudgeCore core, Problem problem, Path input)
      throws IOException, InterruptedException {
    if (Files.size(input) > Runs.MAX_INPUT_BYTES) {
      return null;
    }
    var key = new Key(problem.definition().folder(), Sha256.ofFile(input));
    try {
      Optional<Replay> replay = cache.getIfPresent(key);
      if (replay == null) {
        String text = new String(Files.readAllBytes(input), UTF_8);
        replay = new Explainer(core).replay(problem.definition(), text, Priority.SUBMISSION);
        cache.put(key, replay);
      }
      return replay.orElse(null);
    } catch (ProblemException engineFault) {
      // The output and the answer are worth showing without a replay too.
      return null;
    }
  }
}
