package dev.simpan.server.solve;

import dev.simpan.core.language.Mark;
import dev.simpan.core.language.Source;
import dev.simpan.core.text.Message;
import dev.simpan.server.run.RunReport;
import dev.simpan.server.submission.Report;
import dev.simpan.server.web.Form;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the editor and the input box start with.
 *
 * @param input null to run the samples
 * @param origin says where the code came from. Without code, the browser fills in its draft
 */
public record Workspace(
    String code,
    String language,
    @Nullable String input,
    List<Mark> marks,
    @Nullable Message origin) {
  static final Workspace EMPTY = new Workspace("", "", null, List.of(), null);

  /** What was sent in a form that is being given back. */
  static Workspace typed(Form form) throws IOException {
    String input = onOwnInput(form) ? form.text("input") : null;
    return new Workspace(form.text("code"), form.text("language"), input, List.of(), null);
  }

  /** The counterexample is empty if none is known. */
  static Workspace of(Report submission, String counterexample) {
    Report.Outcome outcome = submission.outcome();
    return new Workspace(
        submission.source().text(),
        submission.source().language().id(),
        counterexample.isEmpty() ? null : counterexample,
        outcome == null ? List.of() : outcome.marks(),
        counterexample.isEmpty()
            ? Message.of("solve.loaded", submission.id())
            : Message.of("solve.loaded-counterexample", submission.id()));
  }

  static Workspace of(RunReport run) {
    Source source = run.source();
    return new Workspace(source.text(), source.language().id(), run.input(), List.of(), null);
  }

  static boolean onOwnInput(Form form) throws IOException {
    return form.text("on").equals("input");
  }
}
