package dev.simpan.core.problem.score;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Hidden tests that get points together.
 *
 * @param points the most that it gives, which may be infinite
 * @param requires earlier groups, or {@link #SAMPLES}. Unless all their tests pass, it is skipped
 * @param tests their names, or their folders with a last slash
 */
public record PointGroup(
    String name,
    double points,
    Aggregation aggregation,
    List<String> requires,
    List<String> tests) {
  public static final String SAMPLES = "sample";

  public PointGroup {
    requires = List.copyOf(requires);
    tests = List.copyOf(tests);
  }

  Map<String, Object> asSettings() {
    var settings = new LinkedHashMap<String, Object>();
    settings.put("name", name);
    settings.put("points", PointScheme.written(points));
    settings.put("rule", aggregation.word());
    settings.put("requires", requires);
    settings.put("tests", tests);
    return settings;
  }
}
