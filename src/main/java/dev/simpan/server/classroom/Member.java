package dev.simpan.server.classroom;

import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * An account as an admin sees it.
 *
 * @param displayName the name from a roster or an admin, and only without one the owner's own
 * @param ownName the name that its owner sees, and can change
 * @param selfRegistered whether it came from the sign-up form, and no admin has reset its password
 */
public record Member(
    long id,
    String username,
    String displayName,
    String ownName,
    String section,
    boolean admin,
    boolean disabled,
    boolean selfRegistered) {
  static final String COLUMNS =
      "id, username, listed_name, display_name, section, admin, disabled, self_registered";

  static Member read(ResultSet row) throws SQLException {
    return new Member(
        row.getLong("id"),
        row.getString("username"),
        row.getString("listed_name"),
        row.getString("display_name"),
        row.getString("section"),
        row.getBoolean("admin"),
        row.getBoolean("disabled"),
        row.getBoolean("self_registered"));
  }
}
