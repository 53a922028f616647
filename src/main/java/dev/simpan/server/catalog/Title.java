package dev.simpan.server.catalog;

import dev.simpan.core.text.Tongue;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A problem's name in both tongues. */
public record Title(String english, String korean) {

  /** From a row that has a revision's title columns. */
  public static Title read(ResultSet row) throws SQLException {
    return new Title(row.getString("title_en"), row.getString("title_ko"));
  }

  public String text(Tongue tongue) {
    return tongue == Tongue.KOREAN ? korean : english;
  }

  public Title with(Tongue tongue, String text) {
    return tongue == Tongue.KOREAN ? new Title(english, text) : new Title(text, korean);
  }
}
