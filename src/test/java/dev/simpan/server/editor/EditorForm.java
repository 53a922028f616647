package dev.simpan.server.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.simpan.server.Client;
import dev.simpan.server.HttpReply;
import dev.simpan.server.Multipart;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.awaitility.Awaitility;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;

/** One tab of the editor as a browser without scripts has it: opened, typed into, and sent. */
final class EditorForm {
  private final Client admin;
  private final String path;
  private final Document page;
  private final Map<String, String> typed = new LinkedHashMap<>();
  private final Multipart extras = new Multipart();

  /** The tab may end in a query. */
  EditorForm(Client admin, String slug, String tab) {
    this(admin, "/admin/problems/" + slug + "/edit/" + tab);
  }

  private EditorForm(Client admin, String path) {
    this(admin, path, admin.get(path).expect(200));
  }

  EditorForm(Client admin, String path, HttpReply shown) {
    this.admin = admin;
    this.path = path.replaceFirst("\\?.*", "");
    this.page = Jsoup.parse(shown.text());
  }

  /** Begins a problem, and gives its slug. */
  static String create(Client admin) {
    String slug = Client.unique("written");
    admin
        .post("/admin/new", new Multipart().field("title", "Largest").field("slug", slug))
        .expect(303);
    return slug;
  }

  Document page() {
    return page;
  }

  /** A text area begins with a line break that a browser drops. */
  String value(String selector) {
    return valueOf(page.expectFirst(selector));
  }

  EditorForm type(String selector, String text) {
    typed.put(page.expectFirst(selector).attr("name"), text);
    return this;
  }

  EditorForm choose(String field, String fileName, byte[] content) {
    extras.file(field, fileName, content);
    return this;
  }

  HttpReply send(String action) {
    FormElement form = (FormElement) page.expectFirst("main form");
    for (Element field : form.select("input[name]:not([type=file]), textarea, select")) {
      boolean unticked = field.is("[type=radio], [type=checkbox]") && !field.hasAttr("checked");
      if (!unticked && !typed.containsKey(field.attr("name"))) {
        extras.field(field.attr("name"), valueOf(field));
      }
    }
    typed.forEach((name, text) -> extras.field(name, text.replace("\n", "\r\n")));
    return admin.post(path, action.isEmpty() ? extras : extras.field("action", action));
  }

  /** Gives the tab that the button leads to. */
  EditorForm press(String action) {
    return new EditorForm(
        admin, send(action).expect(303).header("Location").replaceFirst("#.*", ""));
  }

  EditorForm save() {
    return press("stay");
  }

  /** The panel, once its job has ended. */
  Element settled(String panel) {
    String url = path.replaceFirst("[a-z]+$", "panels/" + panel);
    return Awaitility.await()
        .atMost(Duration.ofMinutes(2))
        .until(
            () -> Jsoup.parse(admin.get(url).expect(200).text()).expectFirst(".panel"),
            found -> !found.hasAttr("data-live"));
  }

  /** Sends the working copy to its check, and gives the revision once that has ended. */
  static JsonNode check(Client admin, String slug) {
    String location =
        new EditorForm(admin, "/admin/problems/" + slug + "/edit/statement")
            .send("submit")
            .expect(303)
            .header("Location");
    return admin.settled(slug, Integer.parseInt(location.substring(location.lastIndexOf('/') + 1)));
  }

  static JsonNode publish(Client admin, String slug) {
    JsonNode revision = check(admin, slug);
    assertThat(revision.path("errors")).isEmpty();
    return admin.publish(slug, revision.path("revision").asInt()).expect(200).json();
  }

  private static String valueOf(Element field) {
    if (field.nameIs("select")) {
      return field.select("[selected]").stream().findFirst().orElse(field.child(0)).val();
    }
    return field.nameIs("textarea") ? field.wholeText().replaceFirst("^\n", "") : field.val();
  }
}
