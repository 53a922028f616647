package dev.simpan.server.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.server.access.Seat;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.course.CourseMembers;
import dev.simpan.server.web.Listing;
import java.net.URLEncoder;
import java.util.List;

/**
 * One page of the learners whom a viewer may see.
 *
 * @param section the one that they are narrowed to, or empty
 */
public record LearnerPage(
    List<CourseMember> learners, PageRange range, String section, List<String> sections) {
  static LearnerPage of(CourseMembers members, Seat seat, String section, int page) {
    List<CourseMember> all = members.learners(seat, section);
    var range = PageRange.of(page, Listing.PAGE_SIZE, all.size());
    return new LearnerPage(range.slice(all), range, section, members.sections(seat));
  }

  /** What keeps a link within the section. */
  public String query() {
    return "?section=" + URLEncoder.encode(section, UTF_8);
  }
}
