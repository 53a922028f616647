package dev.simpan.server.course;

import dev.simpan.server.access.CourseRole;
import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * A member of one course.
 *
 * @param id their account's
 * @param name the one from the course's roster, else their account's. It may be empty
 */
public record CourseMember(long id, String username, String name, String section, CourseRole role) {
  static final String SELECT =
      """
      select account.id, username, coalesce(nullif(name, ''), listed_name) as name, membership.section, role
      from membership join account on account.id = account_id
      """;

  static CourseMember read(ResultSet row) throws SQLException {
    return new CourseMember(
        row.getLong("id"),
        row.getString("username"),
        row.getString("name"),
        row.getString("section"),
        CourseRole.valueOf(row.getString("role")));
  }

  /** Their name and username, as far as they have both. */
  public String label() {
    return name.isEmpty() ? username : name + " (" + username + ")";
  }
}
