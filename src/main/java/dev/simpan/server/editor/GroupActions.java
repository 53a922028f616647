package dev.simpan.server.editor;

import dev.simpan.core.judge.score.Score;
import dev.simpan.core.problem.edit.ScoringChoice;
import dev.simpan.core.problem.score.Aggregation;
import dev.simpan.core.problem.score.PointScheme;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.server.editor.store.WorkingCopies;
import dev.simpan.server.parts.Part;
import dev.simpan.server.parts.PartsReader;
import dev.simpan.server.parts.ProblemParts;
import dev.simpan.server.parts.ScoringParts;
import dev.simpan.server.web.Refusal;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** What the editor's buttons do with groups of tests. */
@Singleton
class GroupActions {
  private final WorkingCopies copies;

  GroupActions(WorkingCopies copies) {
    this.copies = copies;
  }

  /** It begins with what the others leave of the usual points. */
  void add(String slug) {
    copies.change(
        slug,
        changes -> {
          ProblemParts parts = changes.copy().parts();
          var scoring = new ScoringParts(parts);
          List<String> numbers = scoring.numbers();
          if (numbers.size() >= ScoringChoice.MAX_GROUPS) {
            throw Refusal.tooLarge("edit.too-many-groups", ScoringChoice.MAX_GROUPS);
          }
          double given =
              numbers.stream()
                  .mapToDouble(
                      number ->
                          YamlValue.decimal(parts.text(Part.Kind.GROUP_POINTS.of(number)))
                              .orElse(0.0))
                  .sum();
          String number =
              Integer.toString(numbers.stream().mapToInt(Integer::parseInt).max().orElse(0) + 1);
          changes.setText(Part.Kind.SCORING.only(), PartsReader.wordOf(ScoringChoice.Mode.GROUPS));
          changes.setText(Part.Kind.GROUP_NAME.of(number), number);
          changes.setText(
              Part.Kind.GROUP_POINTS.of(number),
              Score.text(Math.max(0, PointScheme.USUAL_POINTS - given), Double.POSITIVE_INFINITY));
          changes.setText(Part.Kind.GROUP_RULE.of(number), Aggregation.ALL.word());
        });
  }

  /** Its tests stay, in the last group. */
  void remove(String slug, String number) {
    copies.change(
        slug,
        changes -> {
          ProblemParts parts = changes.copy().parts();
          ScoringParts.OF_A_GROUP.forEach(kind -> changes.set(kind.of(number), null));
          parts.tests().stream()
              .map(Part.Kind.GROUP::of)
              .filter(part -> ProblemParts.hashOf(number).equals(parts.hash(part)))
              .forEach(part -> changes.set(part, null));
        });
  }

  void move(String slug, List<String> tests, String number) {
    Set<String> chosen = TestActions.required(tests);
    copies.change(
        slug,
        changes -> {
          ProblemParts parts = changes.copy().parts();
          if (!new ScoringParts(parts).numbers().contains(number)) {
            throw Refusal.conflict("edit.no-groups");
          }
          parts.hiddenTests().stream()
              .filter(chosen::contains)
              .forEach(test -> changes.setText(Part.Kind.GROUP.of(test), number));
        });
  }
}
