package dev.simpan.server.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.language.Source;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.text.Message;
import dev.simpan.server.run.RunReport;
import dev.simpan.server.submission.SubmissionReport;
import dev.simpan.server.web.Form;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the editor and the input box start with.
 *
 * @param input null to start from a sample
 * @param onInput whether to run on the input, and not on the samples
 * @param origin says where the code came from. Without code, the browser fills in its draft
 */
public record EditorContent(
    String code,
    String language,
    @Nullable String input,
    boolean onInput,
    List<SourceMark> marks,
    @Nullable Message origin) {
  static final EditorContent EMPTY = new EditorContent("", "", null, false, List.of(), null);

  /** Holds any source that can be submitted, and the largest input of ordinary characters. */
  private static final int MAX_HTML_BYTES = 2 * 1024 * 1024;

  private static final String ESCAPED = "\"'&<>";
  private static final int LONGEST_ESCAPE = "&quot;".length();

  /** What was sent in a form that is being given back. */
  static EditorContent typed(Form form) throws IOException {
    boolean onInput = onOwnInput(form);
    String input = onInput || form.part("input").isPresent() ? form.text("input") : null;
    return new EditorContent(
        form.text("code"), form.text("language"), input, onInput, List.of(), null);
  }

  /** The counterexample is empty if none is known. */
  static EditorContent of(SubmissionReport submission, String counterexample) {
    boolean known = !counterexample.isEmpty();
    return new EditorContent(
        submission.source().text(),
        submission.source().language().id(),
        known ? counterexample : null,
        known,
        submission.marks(),
        known
            ? Message.of("solve.loaded-counterexample", submission.id())
            : Message.of("solve.loaded", submission.id()));
  }

  static EditorContent of(RunReport run) {
    Source source = run.source();
    return new EditorContent(
        source.text(), source.language().id(), run.input(), run.input() != null, List.of(), null);
  }

  static boolean onOwnInput(Form form) throws IOException {
    return form.text("on").equals("input");
  }

  /** Without a text that would make the page too large, and saying so. The code goes first. */
  EditorContent bounded() {
    long codeBytes = htmlBytes(code);
    boolean codeFits = codeBytes <= MAX_HTML_BYTES;
    boolean inputFits =
        input == null || htmlBytes(input) + (codeFits ? codeBytes : 0) <= MAX_HTML_BYTES;
    if (codeFits && inputFits) {
      return this;
    }
    return new EditorContent(
        codeFits ? code : "",
        language,
        inputFits ? input : "",
        onInput,
        marks,
        codeFits ? Message.of("solve.input-left-out") : Message.of("solve.code-left-out"));
  }

  private static long htmlBytes(String text) {
    long escapes = text.chars().filter(letter -> ESCAPED.indexOf(letter) >= 0).count();
    return text.getBytes(UTF_8).length + (LONGEST_ESCAPE - 1) * escapes;
  }
}
