package dev.simpan.server.solve;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.judge.score.Score;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.server.catalog.PublishedProblem;
import dev.simpan.server.catalog.StatementViews;
import dev.simpan.server.database.Blobs;
import dev.simpan.server.run.RunReport;
import dev.simpan.server.submission.SubmissionLists;
import dev.simpan.server.web.Listing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a problem's page shows.
 *
 * @param account whom the editor was opened for
 */
public record SolveView(
    PublishedProblem problem,
    StatementViews.View statement,
    Listing<SubmissionLists.Item> attempts,
    EditorContent editor,
    String account,
    @Nullable RunReport run,
    @Nullable Score best) {

  public List<Language> languages() {
    return Languages.all();
  }

  /** Whether Run takes the input box, and not the samples. */
  public boolean ownInput() {
    return editor.onInput() || statement.sampleCount() == 0;
  }

  public String input() {
    return requireNonNullElse(editor.input(), starterInput());
  }

  /** Changing a sample is easier than writing an input from nothing. */
  public String starterInput() {
    return statement.samples().stream()
        .map(StatementViews.ShownSample::input)
        .filter(input -> !input.cut())
        .map(Blobs.Excerpt::text)
        .findFirst()
        .or(
            () ->
                statement.dialogues().stream()
                    .findFirst()
                    .map(dialogue -> dialogue.turns().judgesLines()))
        .orElse("");
  }
}
