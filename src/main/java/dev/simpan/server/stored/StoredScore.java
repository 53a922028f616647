package dev.simpan.server.stored;

import static dev.simpan.server.stored.JsonFormat.each;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.judge.score.GroupResult;
import dev.simpan.core.judge.score.Score;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stored form of a {@link Score}. A most that is absent is infinite. */
record StoredScore(double points, @Nullable Double max, boolean minimised, List<Subtotal> groups) {
  record Subtotal(
      String name,
      double points,
      @Nullable Double max,
      @Nullable Verdict verdict,
      int passed,
      int tests) {
    static Subtotal of(GroupResult it) {
      return new Subtotal(
          it.name(), it.points(), Score.bound(it.max()), it.verdict(), it.passed(), it.tests());
    }

    GroupResult restore() {
      return new GroupResult(name, points, Score.unbound(max), verdict, passed, tests);
    }
  }

  static StoredScore of(Score it) {
    return new StoredScore(
        it.points(), Score.bound(it.max()), it.minimised(), each(it.groups(), Subtotal::of));
  }

  Score restore() {
    return new Score(points, Score.unbound(max), minimised, each(groups, Subtotal::restore));
  }
}
