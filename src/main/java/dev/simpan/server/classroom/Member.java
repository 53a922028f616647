package dev.simpan.server.classroom;

import java.sql.ResultSet;
import java.sql.SQLException;

/** An account as an admin sees it. */
public record Member(
    long id, String username, String displayName, String section, boolean admin, boolean disabled) {
  static final String COLUMNS = "id, username, display_name, section, admin, disabled";

  static Member read(ResultSet row) throws SQLException {
    return new Member(
        row.getLong("id"),
        row.getString("username"),
        row.getString("display_name"),
        row.getString("section"),
        row.getBoolean("admin"),
        row.getBoolean("disabled"));
  }
}
