package dev.simpan.server.course;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.access.Course;
import dev.simpan.server.access.Seat;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.database.RandomSecrets;
import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;

/**
 * Links by which anyone with an account becomes a learner. Each is for one section, or for none.
 */
@Singleton
@Transactional
public class JoinLinks {
  private static final int CODE_LENGTH = 16;
  private static final int MAX_LINKS = 100;

  private final Sql sql;
  private final CourseHistory history;

  JoinLinks(Sql sql, CourseHistory history) {
    this.sql = sql;
    this.history = history;
  }

  public record Link(String code, Course course, String section) {
    public String path() {
      return "/join/" + code;
    }
  }

  public List<Link> of(Course course) {
    return links("course_id = ? order by length(section), section", course.id());
  }

  Link find(String code) {
    return links("code = ? and not archived", SafeText.of(code)).stream()
        .findFirst()
        .orElseThrow(() -> Refusal.notFound("course.dead-link"));
  }

  /** A section that has a link keeps it. */
  void make(Seat by, String typedSection) {
    String section = AccountNames.label(typedSection);
    if (of(by.course()).size() >= MAX_LINKS) {
      throw Refusal.conflict("course.too-many-links", MAX_LINKS);
    }
    String code = RandomSecrets.random(CODE_LENGTH);
    if (sql.execute(
            "insert into join_link values (?, ?, ?) on conflict do nothing",
            code,
            by.course().id(),
            section)
        > 0) {
      history.add(by, Message.of("history.link-made", section.isEmpty() ? "–" : section));
    }
  }

  void revoke(Seat by, String code) {
    sql.first(
            "delete from join_link where course_id = ? and code = ? returning section",
            row -> row.getString(1),
            by.course().id(),
            SafeText.of(code))
        .ifPresent(
            section ->
                history.add(
                    by, Message.of("history.link-revoked", section.isEmpty() ? "–" : section)));
  }

  private List<Link> links(String condition, Object argument) {
    return sql.list(
        "select code, section, course.* from join_link join course on course.id = course_id where "
            + condition,
        row -> new Link(row.getString("code"), Course.read(row), row.getString("section")),
        argument);
  }
}
