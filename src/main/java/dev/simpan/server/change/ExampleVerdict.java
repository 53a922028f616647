package dev.simpan.server.change;

import dev.simpan.core.judge.ExampleResult;
import dev.simpan.core.judge.Judgement;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.judge.score.Score;
import dev.simpan.server.stored.JsonFormat;
import org.jspecify.annotations.Nullable;

/**
 * How one of a package's example submissions fared.
 *
 * @param verdict null if it was skipped
 * @param score null also on a problem that has no scores
 * @param kept false if the verdict is not the one that its folder promises
 */
public record ExampleVerdict(
    String name, @Nullable Verdict verdict, int timeMs, boolean kept, @Nullable Double score) {
  static ExampleVerdict of(ExampleResult result) {
    Judgement judgement = result.judgement();
    return judgement == null
        ? new ExampleVerdict(result.name(), null, 0, result.kept(), null)
        : new ExampleVerdict(
            result.name(),
            judgement.verdict(),
            judgement.timeMs(),
            result.kept(),
            JsonFormat.maybe(judgement.score(), Score::points));
  }

  public String points() {
    return score == null ? "" : Score.text(score, Double.POSITIVE_INFINITY);
  }
}
