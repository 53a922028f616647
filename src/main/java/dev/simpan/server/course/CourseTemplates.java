package dev.simpan.server.course;

import dev.simpan.server.access.CourseRole;
import dev.simpan.server.access.Seat;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.classroom.SiteAddresses;
import dev.simpan.server.web.Listing;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The templates of courses and their members. */
@CheckedTemplate(basePath = "course")
final class CourseTemplates {
  private CourseTemplates() {}

  static native TemplateInstance list(Listing<Seat> seats, List<String> zones, String serversZone);

  static native TemplateInstance settings(Seat seat, List<String> zones, boolean saved);

  static native TemplateInstance history(Seat seat, Listing<CourseHistory.Entry> entries);

  static native TemplateInstance members(
      Seat seat,
      List<CourseMember> members,
      PageRange range,
      String search,
      List<CourseRole> roles,
      List<JoinLinks.Link> links,
      SiteAddresses.SiteAddress address);

  static native TemplateInstance member(
      Seat seat,
      CourseMember member,
      List<CourseRole> roles,
      boolean held,
      @Nullable String password,
      int minutes);

  static native TemplateInstance join(JoinLinks.Link link, String path);
}
