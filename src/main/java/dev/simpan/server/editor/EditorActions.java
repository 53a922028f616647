package dev.simpan.server.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.format.FormatException;
import dev.simpan.core.format.InputFormat;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.catalog.ProblemEntity;
import dev.simpan.server.change.PartChange;
import dev.simpan.server.change.Upload;
import dev.simpan.server.editor.jobs.AttemptJob;
import dev.simpan.server.editor.jobs.EditorJobs;
import dev.simpan.server.editor.jobs.JobKind;
import dev.simpan.server.editor.jobs.OutputJob;
import dev.simpan.server.editor.store.WorkingCopies;
import dev.simpan.server.editor.store.WorkingCopy;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartEdit;
import dev.simpan.server.publishing.Drafts;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.RequestContext;
import dev.simpan.server.web.Viewer;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Carries out the button that sent an editor's form. Its value is a word, a colon and what it is
 * about.
 */
@Singleton
class EditorActions {
  static final int MAX_TRIED_BYTES = 64 * 1024;

  private final WorkingCopies copies;
  private final FileActions files;
  private final TestActions tests;
  private final GroupActions groups;
  private final EditorJobs jobs;
  private final Drafts drafts;
  private final RequestContext context;

  EditorActions(
      WorkingCopies copies,
      FileActions files,
      TestActions tests,
      GroupActions groups,
      EditorJobs jobs,
      Drafts drafts,
      RequestContext context) {
    this.copies = copies;
    this.files = files;
    this.tests = tests;
    this.groups = groups;
    this.jobs = jobs;
    this.drafts = drafts;
    this.context = context;
  }

  /** Gives the page to go to. */
  String carryOut(String slug, EditorTab tab, Form form) throws IOException {
    String[] words = (form.text("action") + ":").split(":", 2);
    String subject = words[1].replaceFirst(":$", "");
    Viewer viewer = context.viewer();
    WorkingCopy copy = copies.of(slug);
    String here = tab.path(slug);
    files.addPictures(slug, form.parts("pictures"));
    files.addAttachments(slug, form.parts("attachments"));
    if (!form.parts("files").isEmpty()) {
      tests.upload(copy, viewer, form.parts("files"));
    }
    switch (words[0]) {
      case "", "stay" -> {
        return here
            + (form.text("item").isEmpty()
                ? ""
                : "?item=" + URLEncoder.encode(form.text("item"), UTF_8))
            + anchor(subject);
      }
      case "next" -> {
        return EditorTab.named(subject).path(slug);
      }
      case "add-sample" -> {
        return here + "?item=sample#samples";
      }
      case "add-solution" -> {
        return here + "?item=" + URLEncoder.encode(ProgramFields.newSolution(copy, subject), UTF_8);
      }
      case "submit" -> {
        return "/admin/problems/" + slug + "/revisions/" + submit(slug, viewer);
      }
      case "add-test" -> {}
      case "remove-file" -> files.remove(slug, subject);
      case "begin-checker", "begin-generator", "begin-validator" ->
          files.begin(slug, words[0].substring("begin-".length()), language(subject));
      case "remove-test" -> tests.remove(slug, List.of(subject));
      case "remove-tests" -> tests.remove(slug, form.texts("test"));
      case "make-samples", "make-hidden" ->
          tests.mark(slug, form.texts("test"), words[0].equals("make-samples"));
      case "add-group" -> groups.add(slug);
      case "remove-group" -> groups.remove(slug, subject);
      case "move-tests" -> groups.move(slug, form.texts("test"), form.text("group"));
      case "answer-again" -> tests.answerAgain(slug);
      case "generate" -> tests.generate(copy, viewer, form);
      case "take-offers" -> tests.takeOffers(copy, viewer, form.texts("offer"));
      case "run-again" -> jobs.forget(JobKind.TRIAL, copy.problemId(), viewer);
      case "strengthen" -> jobs.order(JobKind.STRENGTHENING, copy.problemId(), viewer, Map.of());
      case "try-output" ->
          jobs.order(
              JobKind.OUTPUT,
              copy.problemId(),
              viewer,
              typed(form, OutputJob.FIELDS, MAX_TRIED_BYTES));
      case "solve" -> solve(copy, viewer, form);
      case "confirm-format" -> confirmFormat(slug, form);
      case "use-limit" ->
          copies.change(slug, changes -> changes.setText(Part.Kind.TIME.only(), subject));
      case "keep" -> copies.change(slug, changes -> changes.keep(Part.parse(subject)));
      case "undo" -> copies.change(slug, changes -> changes.undo(Part.parse(subject)));
      case "discard" -> {
        copies.change(
            slug, changes -> changes.copy().edits().forEach(edit -> changes.undo(edit.part())));
        jobs.forgetFinished(copy.problemId());
        return copy.published().isPresent() ? here : "/admin";
      }
      default -> throw Refusal.invalid("web.malformed");
    }
    return here + anchor(words[0]);
  }

  /** A page has an element with an action's word as its id where the result appears. */
  private static String anchor(String word) {
    return word.matches("[a-z-]+") ? "#" + word : "";
  }

  @Transactional
  int submit(String slug, Viewer author) {
    ProblemEntity problem = ProblemEntity.named(slug).locked();
    WorkingCopy copy = copies.of(slug);
    if (copy.edits().isEmpty() || !copy.conflicts().isEmpty()) {
      throw Refusal.conflict(copy.edits().isEmpty() ? "edit.no-changes" : "edit.settle-conflicts");
    }
    var removed = new ArrayList<String>();
    var set = new ArrayList<Upload>();
    for (PartEdit edit : copy.edits()) {
      String hash = edit.hash();
      if (hash == null) {
        removed.add(edit.part().key());
      } else {
        set.add(new Upload(edit.part().key(), hash));
      }
    }
    return drafts.beginEdit(author, problem, new PartChange.Edit(removed), set);
  }

  /** It confirms the text that the form showed, also where that is an unchanged proposal. */
  private void confirmFormat(String slug, Form form) throws IOException {
    Part file = Part.Kind.FILE.of(PartChange.formatFile(copies.of(slug).parts()));
    String text = SafeText.of(EditField.asTyped(form.text(EditField.nameOf(file))));
    try {
      InputFormat.parse(text);
    } catch (FormatException e) {
      Message reason = e.reason().within("edit.format-error", e.line(), e.column());
      throw Refusal.invalid(reason);
    }
    copies.change(
        slug,
        changes -> {
          if (!changes.copy().parts().has(file)) {
            changes.setText(file, text);
          }
          changes.setText(Part.Kind.FORMAT.only(), file.name());
        });
  }

  private void solve(WorkingCopy copy, Viewer viewer, Form form) throws IOException {
    Map<String, String> request = typed(form, List.of(AttemptJob.CODE), Source.MAX_BYTES);
    if (form.text(AttemptJob.CODE).isBlank()) {
      throw Refusal.invalid("solve.no-code");
    }
    request.put(AttemptJob.LANGUAGE, language(form.text(AttemptJob.LANGUAGE)).id());
    jobs.order(JobKind.ATTEMPT, copy.problemId(), viewer, request);
  }

  private static Map<String, String> typed(Form form, List<String> fields, int maxBytes)
      throws IOException {
    var typed = new HashMap<String, String>();
    for (String field : fields) {
      String text = SafeText.of(EditField.asTyped(form.text(field)));
      if (text.getBytes(UTF_8).length > maxBytes) {
        throw Refusal.tooLarge("edit.typed-too-long", maxBytes >> 10);
      }
      typed.put(field, text);
    }
    return typed;
  }

  private static Language language(String id) {
    return Languages.byId(id).orElseThrow(() -> Refusal.invalid("web.malformed"));
  }
}
