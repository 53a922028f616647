package dev.simpan.server.authoring;

import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.catalog.RevisionContent;
import dev.simpan.server.catalog.StatementViews;
import dev.simpan.server.change.SettingChange;
import dev.simpan.server.change.TestChange;
import dev.simpan.server.publishing.Draft;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.publishing.Publisher;
import dev.simpan.server.publishing.RollbackPreview;
import dev.simpan.server.publishing.VerdictChanges;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.live.LivePart;
import dev.simpan.server.web.live.Watchers;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One revision's page, its tests, and what an admin can do with it. */
@Path("/")
public class RevisionPages {
  private static final String REVISION = "/admin/problems/{slug}/revisions/{number}";
  private static final int ROWS_PER_PAGE = 500;

  private final RevisionReports revisions;
  private final Drafts drafts;
  private final Publisher publisher;
  private final StatementViews statements;
  private final Watchers watchers;
  private final Pages pages;
  private final RequestContext context;
  private final RenderLimit limit;
  private final VerdictChanges changes;
  private final RollbackPreview rollback;
  private final RevisionComparisons comparisons;

  RevisionPages(
      VerdictChanges changes,
      RollbackPreview rollback,
      RevisionComparisons comparisons,
      RenderLimit limit,
      RevisionReports revisions,
      Drafts drafts,
      Publisher publisher,
      StatementViews statements,
      Watchers watchers,
      Pages pages,
      RequestContext context) {
    this.changes = changes;
    this.rollback = rollback;
    this.comparisons = comparisons;
    this.limit = limit;
    this.revisions = revisions;
    this.drafts = drafts;
    this.publisher = publisher;
    this.statements = statements;
    this.watchers = watchers;
    this.pages = pages;
    this.context = context;
  }

  public static Response redirectTo(String slug, int number) {
    return Redirect.to(path(slug, number)).build();
  }

  @GET
  @Path(REVISION)
  @MinimumRole(Role.TEACHER)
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
  @MinimumRole(Role.TEACHER)
  public void follow(@PathParam("slug") String slug, @PathParam("number") int number) {
    long id = revisions.id(slug, number);
    UiLanguage uiLanguage = context.uiLanguage();
    watchers.stream(
        Draft.topic(id),
        () -> {
          RevisionReports.Advance advance = revisions.advance(id, rollback);
          return LivePart.of(
              AuthoringTemplates.progress(advance.stage()), uiLanguage, advance.settled());
        });
  }

  @POST
  @Path(REVISION + "/publish")
  @MinimumRole(Role.TEACHER)
  public Response publish(
      @PathParam("slug") String slug,
      @PathParam("number") int number,
      @QueryParam("shown") @Nullable Integer publications)
      throws IOException {
    try {
      publisher.publish(
          context.viewer(),
          slug,
          number,
          publications != null ? publications : revisions.problem(slug).publications);
      return redirectTo(slug, number);
    } catch (Refusal refusal) {
      return page(revisions.id(slug, number), new TablePages(1, 1, 1)).refuse(refusal);
    }
  }

  @POST
  @Path(REVISION + "/again")
  @MinimumRole(Role.TEACHER)
  public Response applyAgain(
      @PathParam("slug") String slug,
      @PathParam("number") int number,
      @QueryParam("shown") @Nullable Integer publications)
      throws IOException {
    long id = revisions.id(slug, number);
    RevisionReport report = revisions.report(id);
    if (!Objects.equals(publications, report.publications())
        && !comparisons.conflicts(report).isEmpty()) {
      return page(id, new TablePages(1, 1, 1)).refuse(Refusal.conflict("revision.conflicts"));
    }
    return redirectTo(slug, drafts.beginAgain(context.viewer(), slug, number));
  }

  @POST
  @Path(REVISION + "/discard")
  @MinimumRole(Role.TEACHER)
  public Response discard(@PathParam("slug") String slug, @PathParam("number") int number) {
    drafts.discard(slug, number);
    return Redirect.to("/admin/problems/" + slug).build();
  }

  @GET
  @Path(REVISION + "/files/{name:.+}")
  @MinimumRole(Role.TEACHER)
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
    Draft.Stage goingBack = report.earlier() ? rollback.follow(id) : null;
    var verdicts =
        PageRange.of(
            wanted.verdicts(),
            ROWS_PER_PAGE,
            report.earlier() ? rollback.count(id) : changes.count(id));
    RevisionContent content = report.content();
    UiLanguage uiLanguage =
        report.change() instanceof SettingChange.SetStatement edit
            ? edit.uiLanguage()
            : context.uiLanguage();
    return pages.of(
        AuthoringTemplates.revision(
            report,
            path,
            revisions.publications(id),
            Paged.of(report.examples(), wanted.examples(), ROWS_PER_PAGE),
            new Paged<>(
                report.earlier()
                    ? rollback.some(id, verdicts.offset(), verdicts.size())
                    : changes.some(id, verdicts.offset(), verdicts.size()),
                verdicts),
            goingBack != null && goingBack.done() < goingBack.total() ? goingBack : null,
            comparisons.changes(report),
            comparisons.conflicts(report),
            Paged.of(report.diff().entries(), wanted.tests(), ROWS_PER_PAGE),
            uiLanguage,
            content == null || report.change() instanceof TestChange
                ? null
                : statements.view(id, content, uiLanguage, path + "/files/")));
  }

  private static String path(String slug, int number) {
    return "/admin/problems/" + slug + "/revisions/" + number;
  }
}
