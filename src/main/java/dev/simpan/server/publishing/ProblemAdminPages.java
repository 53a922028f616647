package dev.simpan.server.publishing;

import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.CatalogEntry;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.catalog.Published;
import dev.simpan.server.catalog.StoredTest;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Access;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Role;
import dev.simpan.server.web.Visit;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The admin's list of problems, and one problem's page with the changes that start from it. */
@Path("/")
public class ProblemAdminPages {
  private static final int MAX_GENERATED = 1000;
  private static final int PROBLEMS_PER_PAGE = 200;
  private static final int TESTS_PER_PAGE = 500;

  private final Revisions revisions;
  private final Catalog catalog;
  private final Drafts drafts;
  private final Forms forms;
  private final Pages pages;
  private final Visit visit;
  private final RenderLimit limit;

  ProblemAdminPages(
      RenderLimit limit,
      Revisions revisions,
      Catalog catalog,
      Drafts drafts,
      Forms forms,
      Pages pages,
      Visit visit) {
    this.limit = limit;
    this.revisions = revisions;
    this.catalog = catalog;
    this.drafts = drafts;
    this.forms = forms;
    this.pages = pages;
    this.visit = visit;
  }

  @GET
  @Path("/admin")
  @Access(Role.ADMIN)
  public Response list(@QueryParam("page") @DefaultValue("1") int page) {
    var range = PageRange.of(page, PROBLEMS_PER_PAGE, revisions.problemCount());
    return pages
        .of("admin/problems")
        .with("range", range)
        .with("problems", revisions.problems(range))
        .show();
  }

  @GET
  @Path("/admin/problems/{slug}")
  @Access(Role.ADMIN)
  public Response show(
      @PathParam("slug") String slug,
      @QueryParam("cursor") @Nullable String cursor,
      @QueryParam("tests") @DefaultValue("1") int testPage) {
    return limit.ifLarge(
        revisions.longestChange(revisions.problem(slug)),
        () -> page(slug, cursor, testPage, Map.of()).show());
  }

  /** Each form of the page names its {@code action}. */
  @POST
  @Path("/admin/problems/{slug}")
  @Access(Role.ADMIN)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = Fields.MAX_UPLOAD_MEBIBYTES, refusal = "admin.upload-too-large")
  public Response change(
      @PathParam("slug") String slug,
      @QueryParam("tests") @DefaultValue("1") int testPage,
      InputStream body)
      throws IOException {
    try (var form = forms.read(body)) {
      try {
        Change change = change(slug, form);
        int number = drafts.begin(visit.viewer(), slug, change, form.parts("files"));
        return RevisionPages.redirectTo(slug, number);
      } catch (Refusal refusal) {
        return page(slug, null, testPage, form.typed()).refuse(refusal);
      }
    }
  }

  private Change change(String slug, Form form) throws IOException {
    String action = form.text("action");
    return switch (action) {
      case "upload" -> {
        Fields.files(form, "files");
        yield new TestChange.Add();
      }
      case "type" ->
          new TestChange.Typed(
              Fields.name(form.text("name")), Fields.text(form.text("input"), "admin.no-input"));
      case "generate" ->
          new TestChange.Generate(
              Fields.number(form.text("count"), 1, MAX_GENERATED, "admin.bad-count"),
              new SecureRandom().nextLong());
      case "replace" -> new TestChange.Replace(chosenTests(slug, form).get(0));
      case "remove" -> new TestChange.Remove(chosenTests(slug, form));
      case "sample", "hidden" ->
          new TestChange.Mark(chosenTests(slug, form), action.equals("sample"));
      case "limits" -> {
        Drafts.requireUnchanged(revisions.problem(slug), form.text("publications"));
        yield new SettingChange.SetLimits(Fields.limits(form));
      }
      case "show", "hide" -> new SettingChange.SetVisible(action.equals("show"));
      case "explain", "stop-explaining" -> new SettingChange.SetExplained(action.equals("explain"));
      default -> throw Refusal.invalid("web.malformed");
    };
  }

  /** A form names tests by their numbers in the revision that it showed. */
  private List<String> chosenTests(String slug, Form form) throws IOException {
    int shown = Fields.number(form.text("revision"), 1, Integer.MAX_VALUE, "web.malformed");
    var tests = revisions.content(slug, shown).tests();
    var names = new ArrayList<String>();
    for (String number : form.texts("test")) {
      names.add(tests.get(Fields.number(number, 1, tests.size(), "web.malformed") - 1).name());
    }
    if (names.isEmpty()) {
      throw Refusal.invalid("admin.no-test-chosen");
    }
    return names;
  }

  private Pages.Page page(
      String slug, @Nullable String cursor, int testPage, Map<String, String> typed) {
    CatalogEntry entry = revisions.problem(slug);
    Published problem = catalog.published(entry).orElse(null);
    List<StoredTest> tests = problem == null ? List.of() : problem.content().tests();
    var range = PageRange.of(testPage, TESTS_PER_PAGE, tests.size());
    return pages
        .of("admin/problem")
        .with("slug", slug)
        .with("publications", entry.publications)
        .with("problem", problem)
        .with("testRange", range)
        .with("tests", range.slice(tests))
        .with("history", revisions.history(entry, cursor))
        .with("typed", typed);
  }
}
