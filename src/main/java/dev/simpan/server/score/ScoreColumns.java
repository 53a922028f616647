package dev.simpan.server.score;

import dev.simpan.core.judge.score.Score;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a score, without its groups, from a row that has a judgement's columns. */
public final class ScoreColumns {
  public static final String NAMES = "score, max_score, minimised";

  private ScoreColumns() {}

  /** Null on a problem that has no scores. */
  public static @Nullable Score read(ResultSet row) throws SQLException {
    Double points = row.getObject("score", Double.class);
    return points == null
        ? null
        : new Score(
            points,
            Score.unbound(row.getObject("max_score", Double.class)),
            row.getBoolean("minimised"),
            List.of());
  }
}
