package dev.simpan.server.web.posting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** A page's HTML, into whose form typed values are put back. All else stays byte for byte. */
final class RenderedPage {
  private static final String FIELDS = "input[name], textarea[name], select[name]";
  private static final Set<String> NEVER_FILLED = Set.of("file", "password", "submit");

  private final String html;
  private final String path;
  private final Document document;
  private final Map<Integer, Edit> editsByStart = new TreeMap<>();

  private record Edit(int end, String html) {}

  /** The path is where a form with no action posts to. */
  RenderedPage(byte[] html, String path) {
    this.html = new String(html, UTF_8);
    this.path = path;
    this.document = Jsoup.parse(this.html, Parser.htmlParser().setTrackPosition(true));
    document.outputSettings().prettyPrint(false);
  }

  /**
   * Fills in the form that was posted, if the page has it. Hidden fields say which state of things
   * the form was written for, so a page that has just told of a change keeps its own. A form with
   * {@code data-refills-itself} is left as its route made it.
   */
  boolean refill(PostedForm posted, boolean hiddenToo) {
    Optional<Element> form =
        document.select("form[method=post]").stream()
            .filter(candidate -> couldHaveSent(candidate, posted))
            .max(Comparator.comparingLong(candidate -> sameValues(candidate, posted)));
    form.filter(found -> !found.hasAttr("data-refills-itself"))
        .ifPresent(found -> fill(found, posted.fields(), hiddenToo));
    return form.isPresent();
  }

  void prependToMain(String part) {
    int start = main().sourceRange().endPos();
    editsByStart.put(start, new Edit(start, part));
  }

  void appendToMain(String part) {
    int end = main().endSourceRange().startPos();
    editsByStart.put(end, new Edit(end, part));
  }

  byte[] bytes() {
    var edited = new StringBuilder();
    int done = 0;
    for (var edit : editsByStart.entrySet()) {
      edited.append(html, done, edit.getKey()).append(edit.getValue().html());
      done = edit.getValue().end();
    }
    return edited.append(html, done, html.length()).toString().getBytes(UTF_8);
  }

  private Element main() {
    return requireNonNull(document.selectFirst("main"));
  }

  private boolean couldHaveSent(Element form, PostedForm posted) {
    String action = form.hasAttr("action") ? form.attr("action") : path;
    return (action.equals(posted.action())
            || form.select("[formaction]").eachAttr("formaction").contains(posted.action()))
        && form.select("[name]").eachAttr("name").containsAll(posted.fields().keySet());
  }

  /** Forms with the same fields differ in their hidden fields and buttons. */
  private static long sameValues(Element form, PostedForm posted) {
    return form.select("input[type=hidden], button[name]").stream()
        .filter(e -> posted.fields().getOrDefault(e.attr("name"), List.of()).contains(e.val()))
        .count();
  }

  private void fill(Element form, Map<String, List<String>> fields, boolean hiddenToo) {
    var left = new HashMap<String, Queue<String>>();
    fields.forEach((name, values) -> left.put(name, new ArrayDeque<>(values)));
    var chosen = new HashMap<String, Set<String>>();
    fields.forEach((name, values) -> chosen.put(name, Set.copyOf(values)));

    for (Element field : form.select(FIELDS)) {
      String type = field.nameIs("input") ? field.attr("type") : field.normalName();
      if (NEVER_FILLED.contains(type)
          || (!hiddenToo && (type.equals("hidden") || isKept(field, form)))) {
        continue;
      }
      Set<String> choices = chosen.getOrDefault(field.attr("name"), Set.of());
      Element filled = field.clone();
      if (type.equals("checkbox") || type.equals("radio")) {
        filled.attr("checked", choices.contains(field.hasAttr("value") ? field.val() : "on"));
      } else if (type.equals("select")) {
        filled.select("option").forEach(o -> o.attr("selected", choices.contains(valueOf(o))));
      } else {
        String typed = left.getOrDefault(field.attr("name"), new ArrayDeque<>()).poll();
        if (typed == null) {
          continue;
        }
        filled.val(typed);
      }
      var last = field.nameIs("input") ? field.sourceRange() : field.endSourceRange();
      editsByStart.put(field.sourceRange().startPos(), new Edit(last.endPos(), write(filled)));
    }
  }

  /** A form's {@code data-keeps} begins the names of fields that its route has saved already. */
  private static boolean isKept(Element field, Element form) {
    return form.hasAttr("data-keeps") && field.attr("name").startsWith(form.attr("data-keeps"));
  }

  private static String valueOf(Element option) {
    return option.hasAttr("value") ? option.val() : option.text();
  }

  /** Within the document, whose settings keep white space as it is. */
  private String write(Element element) {
    document.body().appendChild(element);
    String written = element.outerHtml();
    element.remove();
    return written;
  }
}
