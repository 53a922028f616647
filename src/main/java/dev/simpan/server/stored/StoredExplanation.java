package dev.simpan.server.stored;

import static dev.simpan.server.stored.JsonFormat.each;
import static dev.simpan.server.stored.JsonFormat.maybe;

import dev.simpan.core.explain.Counterexample;
import dev.simpan.core.explain.Explanation;
import dev.simpan.core.explain.growth.Growth;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.problem.engine.NamedMistake;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stored form of an {@link Explanation}. */
public record StoredExplanation(
    Explanation.Status status,
    int inputsTried,
    @Nullable Found counterexample,
    List<Timing> growth,
    int limitMs) {
  public static final JsonFormat<Explanation> FORMAT =
      JsonFormat.of(1, StoredExplanation.class, StoredExplanation::of, StoredExplanation::restore);

  /**
   * Picks the little that a list shows out of the column {@code details}, for {@link #verdictIn}
   * and {@link #mistakeIn}. Postgres's JSON refuses an escaped NUL.
   */
  public static final String SUMMARY_COLUMNS =
      """
      replace(details, '\\u0000', '\\u2400')::json #>> '{counterexample,verdict}' as found_verdict,
      replace(details, '\\u0000', '\\u2400')::json #>> '{counterexample,mistake}' as found_mistake
      """;

  record Found(
      String input,
      String expected,
      String actual,
      Verdict verdict,
      List<StoredMessage> notes,
      int crashLine,
      @Nullable StoredMistake mistake,
      @Nullable StoredReplay replay) {
    static Found of(Counterexample it) {
      return new Found(
          it.input(),
          it.expected(),
          it.actual(),
          it.verdict(),
          each(it.notes(), StoredMessage::of),
          it.line(),
          maybe(it.mistake(), StoredMistake::of),
          maybe(it.replay(), StoredReplay::of));
    }

    Counterexample restore() {
      return new Counterexample(
          input,
          expected,
          actual,
          verdict,
          each(notes, StoredMessage::restore),
          crashLine,
          maybe(mistake, StoredMistake::restore),
          maybe(replay, StoredReplay::restore));
    }
  }

  record Timing(long inputBytes, int timeMs, @Nullable Integer referenceMs, boolean overLimit) {
    static Timing of(Growth.Point it) {
      return new Timing(it.inputBytes(), it.timeMs(), it.referenceMs(), it.overLimit());
    }

    Growth.Point restore() {
      return new Growth.Point(inputBytes, timeMs, referenceMs, overLimit);
    }
  }

  public static Verdict verdictIn(ResultSet row) throws SQLException {
    return Verdict.valueOf(row.getString("found_verdict"));
  }

  public static @Nullable NamedMistake mistakeIn(ResultSet row) throws SQLException {
    return maybe(
        row.getString("found_mistake"),
        json -> JsonFormat.parse(json, StoredMistake.class).restore());
  }

  public static StoredExplanation of(Explanation it) {
    return new StoredExplanation(
        it.status(),
        it.inputsTried(),
        maybe(it.counterexample(), Found::of),
        each(it.growth().points(), Timing::of),
        it.growth().limitMs());
  }

  public Explanation restore() {
    return new Explanation(
        status,
        inputsTried,
        maybe(counterexample, Found::restore),
        new Growth(each(growth, Timing::restore), limitMs),
        /* disagreements= */ List.of());
  }
}
