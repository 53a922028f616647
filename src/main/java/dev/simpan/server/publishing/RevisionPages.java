package dev.simpan.server.publishing;

import dev.simpan.core.text.Tongue;
import dev.simpan.server.catalog.Content;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.catalog.StatementViews;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.LivePart;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
import dev.simpan.server.web.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

/** One revision's page, its tests, and what an admin can do with it. */
@Path("/")
public class RevisionPages {
  private static final String REVISION = "/admin/problems/{slug}/revisions/{number}";
  private static final int ROWS_PER_PAGE = 500;

  private final Revisions revisions;
  private final Drafts drafts;
  private final Stages stages;
  private final Publisher publisher;
  private final StatementViews statements;
  private final Watchers watchers;
  private final Pages pages;
  private final Visit visit;
  private final RenderLimit limit;
  private final VerdictChanges changes;

  RevisionPages(
      VerdictChanges changes,
      RenderLimit limit,
      Revisions revisions,
      Drafts drafts,
      Stages stages,
      Publisher publisher,
      StatementViews statements,
      Watchers watchers,
      Pages pages,
      Visit visit) {
    this.changes = changes;
    this.limit = limit;
    this.revisions = revisions;
    this.drafts = drafts;
    this.stages = stages;
    this.publisher = publisher;
    this.statements = statements;
    this.watchers = watchers;
    this.pages = pages;
    this.visit = visit;
  }

  public static Response redirectTo(String slug, int number) {
    return Redirect.to(path(slug, number)).build();
  }

  @GET
  @Path(REVISION)
  @Access(Role.ADMIN)
  public Response show(
      @PathParam("slug") String slug,
      @PathParam("number") int number,
      @QueryParam("examples") int examples,
      @QueryParam("verdicts") int verdicts,
      @QueryParam("tests") int tests)
      throws IOException {
    long id = revisions.id(slug, number);
    var wanted = new TablePages(examples, verdicts, tests);
    return limit.ifLarge(revisions.storedBytes(id), () -> page(id, wanted).show());
  }

  @GET
  @Path(REVISION + "/events")
  @Access(Role.ADMIN)
  public void follow(@PathParam("slug") String slug, @PathParam("number") int number) {
    long id = revisions.id(slug, number);
    Tongue tongue = visit.tongue();
    watchers.stream(
        Draft.topic(id),
        () -> {
          Revisions.Advance advance = revisions.advance(id);
          return LivePart.of(
              pages.part("admin/progress", tongue).with("stage", advance.stage()),
              advance.settled());
        });
  }

  @POST
  @Path(REVISION + "/publish")
  @Access(Role.ADMIN)
  public Response publish(@PathParam("slug") String slug, @PathParam("number") int number)
      throws IOException {
    try {
      publisher.publish(visit.viewer(), slug, number);
      return redirectTo(slug, number);
    } catch (Refusal refusal) {
      return page(revisions.id(slug, number), new TablePages(1, 1, 1)).refuse(refusal);
    }
  }

  @POST
  @Path(REVISION + "/again")
  @Access(Role.ADMIN)
  public Response applyAgain(@PathParam("slug") String slug, @PathParam("number") int number) {
    return redirectTo(slug, drafts.beginAgain(visit.viewer(), slug, number));
  }

  @POST
  @Path(REVISION + "/discard")
  @Access(Role.ADMIN)
  public Response discard(@PathParam("slug") String slug, @PathParam("number") int number) {
    stages.discard(slug, number);
    return Redirect.to("/admin/problems/" + slug).build();
  }

  @GET
  @Path(REVISION + "/files/{name:.+}")
  @Access(Role.ADMIN)
  public Response statementFile(
      @PathParam("slug") String slug,
      @PathParam("number") int number,
      @PathParam("name") String name)
      throws IOException {
    return statements.file(revisions.content(slug, number), name);
  }

  /** Which page of each long table is wanted. */
  private record TablePages(int examples, int verdicts, int tests) {}

  private Pages.Page page(long id, TablePages wanted) throws IOException {
    RevisionReport report = revisions.report(id);
    String path = path(report.slug(), report.number());
    var entries = report.diff().entries();
    var examples = PageRange.of(wanted.examples(), ROWS_PER_PAGE, report.examples().size());
    var verdicts = PageRange.of(wanted.verdicts(), ROWS_PER_PAGE, changes.count(id));
    var tests = PageRange.of(wanted.tests(), ROWS_PER_PAGE, entries.size());
    Content content = report.content();
    Tongue tongue =
        report.change() instanceof SettingChange.SetStatement edit ? edit.tongue() : visit.tongue();
    return pages
        .of("admin/revision")
        .with("report", report)
        .with("path", path)
        .with("exampleRange", examples)
        .with("examples", examples.slice(report.examples()))
        .with("verdictRange", verdicts)
        .with("verdictChanges", changes.some(id, verdicts.offset(), verdicts.size()))
        .with("testRange", tests)
        .with("entries", tests.slice(entries))
        .with("publications", revisions.publications(report.id()))
        .with("typed", report.change() instanceof TestChange.Typed typed ? typed : null)
        .with("composed", report.change() instanceof PackageChange.Compose)
        .with("statementTongue", tongue)
        .with(
            "statement",
            content == null || report.change() instanceof TestChange
                ? null
                : statements.view(report.id(), content, tongue, path + "/files/"));
  }

  private static String path(String slug, int number) {
    return "/admin/problems/" + slug + "/revisions/" + number;
  }
}
