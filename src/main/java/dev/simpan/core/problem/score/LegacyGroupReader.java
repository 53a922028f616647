package dev.simpan.core.problem.score;

import dev.simpan.core.problem.yaml.YamlValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads the grading keys of one {@code testdata.yaml}. */
final class LegacyGroupReader {
  private static final double MAX_SCORE = 1e15;

  private LegacyGroupReader() {}

  /** Each key that the settings lack is inherited. */
  static LegacyGroup read(YamlValue settings, LegacyGroup inherited) {
    List<Double> range =
        range(settings.get("range")).orElse(List.of(inherited.least(), inherited.most()));
    YamlValue flags = settings.get("grader_flags");
    var group =
        new LegacyGroup(
            choice(settings.get("on_reject"), "break", "continue")
                .orElse(inherited.stopsOnReject()),
            settings
                .get("accept_score")
                .number(-MAX_SCORE, MAX_SCORE)
                .orElse(inherited.acceptScore()),
            settings
                .get("reject_score")
                .number(-MAX_SCORE, MAX_SCORE)
                .orElse(inherited.rejectScore()),
            range.get(0),
            range.get(1),
            choice(settings.get("grading"), "custom", "default").orElse(inherited.custom()),
            flags.isPresent() ? flags.words() : inherited.graderFlags());
    if (!group.custom()
        && flags.isPresent()
        && !group.graderFlags().stream().allMatch(LegacyGroupReader::isKnown)) {
      flags.warn("score.flag-unknown");
    }
    return group;
  }

  /** True for the one word, and false for the other. */
  static Optional<Boolean> choice(YamlValue value, String yes, String no) {
    Optional<String> word = value.text().map(text -> text.strip().toLowerCase(Locale.ROOT));
    if (word.filter(text -> !text.equals(yes) && !text.equals(no)).isPresent()) {
      value.reject("score.not-one-of", yes + ", " + no);
    }
    return word.map(yes::equals);
  }

  private static boolean isKnown(String flag) {
    return LegacyGroup.SCORE_MODES.contains(flag)
        || LegacyGroup.VERDICT_MODES.contains(flag)
        || flag.equals(LegacyGroup.IGNORE_SAMPLE)
        || flag.equals(LegacyGroup.ACCEPT_IF_ANY);
  }

  private static Optional<List<Double>> range(YamlValue value) {
    List<Double> ends = value.words().stream().flatMap(word -> end(word).stream()).toList();
    if (ends.size() == 2 && value.words().size() == 2 && ends.get(0) <= ends.get(1)) {
      return Optional.of(ends);
    }
    if (value.isPresent()) {
      value.reject("score.bad-range");
    }
    return Optional.empty();
  }

  private static Optional<Double> end(String word) {
    return word.matches("(?i)[-+]?\\.?inf")
        ? Optional.of(word.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY)
        : YamlValue.decimal(word);
  }
}
