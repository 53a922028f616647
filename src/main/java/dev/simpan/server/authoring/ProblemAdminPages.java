package dev.simpan.server.authoring;

import dev.simpan.server.catalog.Catalog;
import dev.simpan.server.catalog.PolicyChange;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.catalog.ProblemPolicies;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.RevisionTest;
import dev.simpan.server.change.Change;
import dev.simpan.server.change.SettingChange;
import dev.simpan.server.change.TestChange;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.publishing.ProblemLifecycle;
import dev.simpan.server.submission.RenderLimit;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Forms;
import dev.simpan.server.web.MaxBody;
import dev.simpan.server.web.MinimumRole;
import dev.simpan.server.web.Pages;
import dev.simpan.server.web.Redirect;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Role;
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

/** One problem's page for its managers, with the changes that start from it. */
@Path("/")
public class ProblemAdminPages {
  private static final int MAX_GENERATED = 1000;

  private static final int TESTS_PER_PAGE = 500;
  private static final Map<String, PolicyChange> SWITCHES =
      Map.of(
          "show", new PolicyChange(true, null, null),
          "hide", new PolicyChange(false, null, null),
          "explain", new PolicyChange(null, true, null),
          "stop-explaining", new PolicyChange(null, false, null),
          "answer", new PolicyChange(null, null, true),
          "stop-answering", new PolicyChange(null, null, false));

  private final RevisionReports revisions;
  private final Catalog catalog;
  private final Drafts drafts;
  private final Forms forms;
  private final Pages pages;
  private final RequestContext context;
  private final RenderLimit limit;
  private final ProblemPolicies policies;
  private final ProblemLifecycle lifecycle;

  ProblemAdminPages(
      RenderLimit limit,
      RevisionReports revisions,
      Catalog catalog,
      Drafts drafts,
      Forms forms,
      Pages pages,
      RequestContext context,
      ProblemPolicies policies,
      ProblemLifecycle lifecycle) {
    this.lifecycle = lifecycle;
    this.limit = limit;
    this.revisions = revisions;
    this.catalog = catalog;
    this.drafts = drafts;
    this.forms = forms;
    this.pages = pages;
    this.context = context;
    this.policies = policies;
  }

  @GET
  @Path("/admin/problems/{slug}")
  @MinimumRole(Role.TEACHER)
  public Response show(
      @PathParam("slug") String slug,
      @QueryParam("cursor") @Nullable String cursor,
      @QueryParam("tests") @DefaultValue("1") int testPage) {
    return limit.ifLarge(
        revisions.longestChange(revisions.problem(slug)),
        () -> page(slug, cursor, testPage).show());
  }

  /** Each form of the page names its {@code action}. */
  @POST
  @Path("/admin/problems/{slug}")
  @MinimumRole(Role.TEACHER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = FormFields.MAX_UPLOAD_MEBIBYTES, refusal = "admin.upload-too-large")
  public Response change(
      @PathParam("slug") String slug,
      @QueryParam("tests") @DefaultValue("1") int testPage,
      InputStream body)
      throws IOException {
    try (var form = forms.read(body)) {
      try {
        PolicyChange switched = SWITCHES.get(form.text("action"));
        if (switched != null) {
          policies.change(slug, switched);
          return Redirect.to("/admin/problems/" + slug).build();
        }
        if (form.text("action").equals("copy")) {
          String copy = form.text("slug").strip();
          lifecycle.copy(context.viewer(), slug, copy);
          return Redirect.to("/admin/problems/" + copy + "/edit/statement").build();
        }
        if (form.text("action").equals("delete")) {
          if (!form.text("confirmed").strip().equals(slug)) {
            throw Refusal.invalid("admin.delete-unconfirmed", slug);
          }
          lifecycle.delete(slug);
          return Redirect.to("/admin").build();
        }
        Change change = change(slug, form);
        int number = drafts.begin(context.viewer(), slug, change, form.parts("files"));
        return RevisionPages.redirectTo(slug, number);
      } catch (Refusal refusal) {
        return page(slug, null, testPage).refuse(refusal);
      }
    }
  }

  private Change change(String slug, Form form) throws IOException {
    String action = form.text("action");
    return switch (action) {
      case "upload" -> {
        FormFields.files(form, "files");
        yield new TestChange.Add();
      }
      case "type" ->
          new TestChange.Typed(
              FormFields.name(form.text("name")),
              FormFields.text(form.text("input"), "admin.no-input"));
      case "generate" ->
          new TestChange.Generate(
              Form.number(form.text("count"), 1, MAX_GENERATED, "admin.bad-count"),
              new SecureRandom().nextLong());
      case "replace" -> new TestChange.Replace(chosenTests(slug, form).get(0));
      case "remove" -> new TestChange.Remove(chosenTests(slug, form));
      case "sample", "hidden" ->
          new TestChange.Mark(chosenTests(slug, form), action.equals("sample"));
      case "limits" -> {
        Drafts.requireUnchanged(revisions.problem(slug), form.text("publications"));
        yield new SettingChange.SetLimits(FormFields.limits(form));
      }
      default -> throw Refusal.invalid("web.malformed");
    };
  }

  /** A form names tests by their numbers in the revision that it showed. */
  private List<String> chosenTests(String slug, Form form) throws IOException {
    int shown = Form.number(form.text("revision"), 1, Integer.MAX_VALUE, "web.malformed");
    var tests = revisions.content(slug, shown).tests();
    var names = new ArrayList<String>();
    for (String number : form.texts("test")) {
      names.add(tests.get(Form.number(number, 1, tests.size(), "web.malformed") - 1).name());
    }
    if (names.isEmpty()) {
      throw Refusal.invalid("admin.no-test-chosen");
    }
    return names;
  }

  private Pages.Page page(String slug, @Nullable String cursor, int testPage) {
    ProblemEntity entry = revisions.problem(slug);
    PublishedProblem problem = catalog.published(entry).orElse(null);
    List<RevisionTest> tests = problem == null ? List.of() : problem.content().tests();
    return pages.of(
        AuthoringTemplates.problem(
            slug,
            entry.policy(),
            revisions.editCount(entry),
            !lifecycle.hasSubmissions(entry.id),
            problem,
            Paged.of(tests, testPage, TESTS_PER_PAGE),
            revisions.history(entry, cursor)));
  }
}
