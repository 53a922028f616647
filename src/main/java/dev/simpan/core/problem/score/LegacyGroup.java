package dev.simpan.core.problem.score;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * What a folder's {@code testdata.yaml} and those above it say of grading.
 *
 * @param least the lower end of its {@code range}
 * @param custom whether the package's grader folds its results
 */
public record LegacyGroup(
    boolean stopsOnReject,
    double acceptScore,
    double rejectScore,
    double least,
    double most,
    boolean custom,
    List<String> graderFlags) {
  public static final LegacyGroup DEFAULT =
      new LegacyGroup(
          true, 1, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false, List.of());
  public static final List<String> SCORE_MODES = List.of("sum", "avg", "min", "max");
  public static final List<String> VERDICT_MODES =
      List.of("worst_error", "no_errors", "first_error", "always_accept");
  public static final String IGNORE_SAMPLE = "ignore_sample";
  public static final String ACCEPT_IF_ANY = "accept_if_any_accepted";

  public LegacyGroup {
    graderFlags = List.copyOf(graderFlags);
  }

  /** The last of these modes among its flags, or else the first of them. */
  public String modeAmong(List<String> modes) {
    return graderFlags.stream()
        .filter(modes::contains)
        .reduce(modes.get(0), (earlier, later) -> later);
  }

  /** What the default grader makes of these scores, before the range. */
  public double scoreOf(DoubleStream scores) {
    String mode = modeAmong(SCORE_MODES);
    return mode.equals("avg")
        ? scores.average().orElse(0)
        : Aggregation.named(mode).orElseThrow().of(scores);
  }

  public double bounded(double score) {
    return Math.max(least, Math.min(most, score));
  }

  /** With every key, so that it inherits nothing. */
  public Map<String, Object> asSettings() {
    var settings = new LinkedHashMap<String, Object>();
    settings.put("on_reject", stopsOnReject ? "break" : "continue");
    settings.put("accept_score", PointScheme.written(acceptScore));
    settings.put("reject_score", PointScheme.written(rejectScore));
    settings.put("range", end(least) + " " + end(most));
    settings.put("grading", custom ? "custom" : "default");
    settings.put("grader_flags", String.join(" ", graderFlags));
    return settings;
  }

  private static String end(double bound) {
    return Double.isFinite(bound) ? Scheme.plain(bound) : bound < 0 ? "-inf" : "+inf";
  }
}
