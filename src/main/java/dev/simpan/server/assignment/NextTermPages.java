package dev.simpan.server.assignment;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.Course;
import dev.simpan.server.access.CourseAccess;
import dev.simpan.server.access.Seat;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.course.Courses;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Copies a course to its next term, with the assignments' dates moved. */
@Path("/")
public class NextTermPages {
  private static final String COPY = "/courses/{course}/copy";
  private static final int MAX_YEARS = 50;

  private final Courses courses;
  private final Assignments assignments;
  private final AssignmentStore store;
  private final CourseAccess access;
  private final Pages pages;
  private final RequestContext context;

  NextTermPages(
      Courses courses,
      Assignments assignments,
      AssignmentStore store,
      CourseAccess access,
      Pages pages,
      RequestContext context) {
    this.courses = courses;
    this.assignments = assignments;
    this.store = store;
    this.access = access;
    this.pages = pages;
    this.context = context;
  }

  @GET
  @Path(COPY)
  @MinimumRole(Role.LEARNER)
  public Response ask(@PathParam("course") String course) {
    return page(access.asTeacher(context.viewer(), course)).show();
  }

  /** {@code start} is the day on which the first assignment is to open. */
  @POST
  @Path(COPY)
  @MinimumRole(Role.LEARNER)
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public Response copy(
      @PathParam("course") String course,
      @FormParam("slug") @DefaultValue("") String slug,
      @FormParam("title") @DefaultValue("") String title,
      @FormParam("start") @DefaultValue("") String start) {
    Seat seat = access.asTeacher(context.viewer(), course);
    try {
      long days =
          firstOpening(seat).map(first -> daysUntil(start, first, seat.course().zone())).orElse(0L);
      return Redirect.to(copy(seat, slug.strip().toLowerCase(Locale.ROOT), title, days).path())
          .build();
    } catch (Refusal refusal) {
      return page(seat).refuse(refusal);
    }
  }

  @Transactional
  Course copy(Seat seat, String slug, String title, long days) {
    Seat next = courses.follow(seat, slug, title);
    for (Assignment listed : assignments.of(seat)) {
      AssignmentTerms terms = assignments.get(seat, listed.slug()).terms();
      store.write(next, listed.slug(), terms.movedBy(days, seat.course().zone()), Optional.empty());
    }
    return next.course();
  }

  private static long daysUntil(String day, Instant first, ZoneId zone) {
    LocalDate from = LocalDate.ofInstant(first, zone);
    LocalDate to = CourseFields.day(day, Message.of("course.first-day"));
    if (Math.abs(ChronoUnit.YEARS.between(from, to)) >= MAX_YEARS) {
      throw Refusal.invalid("course.too-far", MAX_YEARS);
    }
    return ChronoUnit.DAYS.between(from, to);
  }

  private Optional<Instant> firstOpening(Seat seat) {
    return assignments.of(seat).stream()
        .map(assignment -> assignment.terms().firstOpening())
        .min(Comparator.naturalOrder());
  }

  private Pages.Page page(Seat seat) {
    return pages.of(AssignmentTemplates.nextTerm(seat, firstOpening(seat).orElse(null)));
  }
}
