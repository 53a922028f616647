package dev.simpan.server.catalog;

import dev.simpan.core.text.UiLanguage;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A problem's name in both languages. */
public record Title(String english, String korean) {

  /** From a row that has a revision's title columns. */
  public static Title read(ResultSet row) throws SQLException {
    return new Title(row.getString("title_en"), row.getString("title_ko"));
  }

  public String text(UiLanguage uiLanguage) {
    return uiLanguage == UiLanguage.KOREAN ? korean : english;
  }

  public Title with(UiLanguage uiLanguage, String text) {
    return uiLanguage == UiLanguage.KOREAN ? new Title(english, text) : new Title(text, korean);
  }
}
