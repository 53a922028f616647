package dev.simpan.server.change;

import dev.simpan.core.judge.ExampleResult;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * How one of a package's example submissions fared.
 *
 * @param verdict null if it was skipped
 * @param kept false if the verdict is not the one that its folder promises
 */
public record ExampleVerdict(String name, @Nullable Verdict verdict, int timeMs, boolean kept) {
  static ExampleVerdict of(ExampleResult result) {
    Judgement judgement = result.judgement();
    return judgement == null
        ? new ExampleVerdict(result.name(), null, 0, result.kept())
        : new ExampleVerdict(result.name(), judgement.verdict(), judgement.timeMs(), result.kept());
  }
}
