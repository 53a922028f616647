package dev.simpan.server.editor;

import dev.simpan.server.authoring.FormFields;
import dev.simpan.server.editor.store.WorkingCopies;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartDifference;
import dev.simpan.server.parts.ProblemParts;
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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The editor's tabs. */
@Path("/")
public class EditorPages {
  private final WorkingCopies copies;
  private final EditorTabs tabs;
  private final TypedParts typed;
  private final EditorActions actions;
  private final FileActions files;
  private final Forms forms;
  private final Pages pages;
  private final RenderLimit limit;
  private final RequestContext context;

  EditorPages(
      WorkingCopies copies,
      EditorTabs tabs,
      TypedParts typed,
      EditorActions actions,
      FileActions files,
      Forms forms,
      Pages pages,
      RenderLimit limit,
      RequestContext context) {
    this.copies = copies;
    this.tabs = tabs;
    this.typed = typed;
    this.actions = actions;
    this.files = files;
    this.forms = forms;
    this.pages = pages;
    this.limit = limit;
    this.context = context;
  }

  /**
   * The reply to a page that saves itself.
   *
   * @param seen by the name of each field that was saved
   * @param pictures the names of those that were sent
   * @param refusal why nothing was saved, or empty
   */
  public record Saved(
      Map<String, String> seen, boolean conflict, List<String> pictures, String refusal) {}

  @GET
  @Path("/admin/problems/{slug}/edit/{tab}")
  @MinimumRole(Role.TEACHER)
  public Response show(
      @PathParam("slug") String slug,
      @PathParam("tab") String tab,
      @QueryParam("item") @DefaultValue("") String item,
      @QueryParam("page") int page) {
    return limit.large(
        () -> pages.of(tabs.of(copies.of(slug), EditorTab.named(tab), item, page)).show());
  }

  /** Saves the fields that were changed, and then carries out the button. */
  @POST
  @Path("/admin/problems/{slug}/edit/{tab}")
  @MinimumRole(Role.TEACHER)
  @Consumes(MediaType.MULTIPART_FORM_DATA)
  @MaxBody(mebibytes = FormFields.MAX_UPLOAD_MEBIBYTES, refusal = "admin.upload-too-large")
  public Response save(
      @PathParam("slug") String slug, @PathParam("tab") String key, InputStream body)
      throws IOException {
    EditorTab tab = EditorTab.named(key);
    try (var form = forms.read(body)) {
      if (form.text("action").equals("autosave")) {
        return Response.ok(autosave(slug, form), MediaType.APPLICATION_JSON).build();
      }
      List<EditField> conflicts = typed.save(slug, form).conflicts();
      if (!conflicts.isEmpty()) {
        return conflict(slug, tab, form, conflicts);
      }
      try {
        return Redirect.to(actions.carryOut(slug, tab, form)).build();
      } catch (Refusal refusal) {
        String item = form.text("item");
        return limit.large(() -> pages.of(tabs.of(copies.of(slug), tab, item, 1)).refuse(refusal));
      }
    }
  }

  private Saved autosave(String slug, Form form) throws IOException {
    try {
      List<String> pictures = files.addPictures(slug, form.parts("pictures"));
      TypedParts.Outcome outcome = typed.save(slug, form);
      return new Saved(
          outcome.saved().stream()
              .collect(Collectors.toMap(EditField::name, EditField::seen, (first, again) -> again)),
          !outcome.conflicts().isEmpty(),
          pictures,
          "");
    } catch (Refusal refusal) {
      return new Saved(Map.of(), false, List.of(), context.uiLanguage().say(refusal.reason()));
    }
  }

  /** Shows both texts. Its form sends the same post again, having seen the other's now. */
  private Response conflict(String slug, EditorTab tab, Form form, List<EditField> conflicts)
      throws IOException {
    ProblemParts theirs = copies.of(slug).parts();
    ProblemParts mine = theirs;
    var seenNow = new HashMap<Part, String>();
    for (EditField field : conflicts) {
      mine = mine.with(field.part(), field.text());
      seenNow.put(field.part(), field.stored() + " - " + field.part().key());
    }
    var fields = new ArrayList<Map.Entry<String, String>>();
    form.typedValues()
        .forEach(
            (name, values) ->
                values.stream()
                    .filter(value -> !name.equals("stamp"))
                    .map(
                        value ->
                            name.equals("seen")
                                ? seenNow.getOrDefault(EditField.Seen.parse(value).part(), value)
                                : value)
                    .forEach(value -> fields.add(Map.entry(name, value))));
    List<PartDifference> differences =
        PartDifference.of(conflicts.stream().map(EditField::part), theirs, mine);
    return pages
        .of(EditorTemplates.conflict(slug, tab.path(slug), differences, fields))
        .refuse(Refusal.conflict("edit.conflict"));
  }
}
