package dev.simpan.server.access;

import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * What learners get of a problem. It belongs to the problem, so no revision can change it.
 *
 * @param explanations whether submissions are searched for a counterexample
 * @param answers whether a run on a learner's own input gets the reference's answer
 */
public record ProblemPolicy(boolean visible, boolean explanations, boolean answers) {
  /** From a row that has a problem's columns. */
  public static ProblemPolicy read(ResultSet row) throws SQLException {
    return new ProblemPolicy(
        row.getBoolean("visible"), row.getBoolean("explanations"), row.getBoolean("answers"));
  }
}
