package dev.simpan.core.problem.score;

import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;

/** Reads groups with points, from {@code test_group.yaml} files or from {@code simpan.yaml}. */
final class PointSchemeReader {
  private static final int MAX_POINTS = 1_000_000_000;
  private static final int MAX_NAME_BYTES = 200;
  private static final String SECRET = LegacyScheme.SECRET;

  private PointSchemeReader() {}

  /**
   * The settings are by folder. Groups are the folders directly below {@code secret} that have
   * some.
   */
  static PointScheme ofFolders(
      SortedMap<String, YamlValue> settings, YamlValue absent, FaultLog log) {
    YamlValue secret = settings.getOrDefault(SECRET, absent);
    double max = points(secret.get("max_score")).orElse(PointScheme.USUAL_POINTS);
    Aggregation total = aggregation(secret.get("score_aggregation")).orElse(Aggregation.SUM);
    List<String> common = requires(secret);
    var groups = new ArrayList<PointGroup>();
    settings.forEach(
        (folder, group) -> {
          if (!folder.startsWith(SECRET + "/")) {
            return;
          }
          String name = LegacyScheme.nameOf(folder);
          if (name.contains("/")) {
            log.error(folder, Message.of("score.nested-group"));
          }
          groups.add(
              new PointGroup(
                  name,
                  points(group.get("max_score")).orElse(Double.POSITIVE_INFINITY),
                  aggregation(group.get("score_aggregation")).orElse(Aggregation.ALL),
                  Stream.concat(common.stream(), requires(group).stream()).distinct().toList(),
                  List.of("secret/" + name + "/")));
        });
    return groups.isEmpty()
        ? PointScheme.of(
            List.of(new PointGroup(PointScheme.WHOLE, max, total, common, List.of())), Map.of())
        : new PointScheme(groups, total, OptionalDouble.of(max), Map.of());
  }

  static PointScheme ofList(YamlValue scoring) {
    scoring.warnOfKeysOtherThan(Set.of("groups", "total", "max", "test_points"));
    var groups = new ArrayList<PointGroup>();
    for (YamlValue group : scoring.get("groups").items()) {
      group.warnOfKeysOtherThan(Set.of("name", "points", "rule", "requires", "tests"));
      if (!group.get("points").isPresent()) {
        group.reject("score.group-incomplete");
      }
      groups.add(
          new PointGroup(
              SafeText.of(
                  group.get("name").text().orElse(Integer.toString(groups.size() + 1)),
                  MAX_NAME_BYTES),
              points(group.get("points")).orElse(0.0),
              aggregation(group.get("rule")).orElse(Aggregation.ALL),
              group.get("requires").words(),
              group.get("tests").words()));
    }
    if (groups.isEmpty()) {
      scoring.reject("score.no-groups");
      return PointScheme.EQUAL_POINTS;
    }
    var testPoints = new HashMap<String, Double>();
    scoring
        .get("test_points")
        .entries()
        .forEach(
            (test, value) ->
                value.number(0, MAX_POINTS).ifPresent(points -> testPoints.put(test, points)));
    return new PointScheme(
        groups,
        aggregation(scoring.get("total")).orElse(Aggregation.SUM),
        points(scoring.get("max")).map(OptionalDouble::of).orElse(OptionalDouble.empty()),
        testPoints);
  }

  private static List<String> requires(YamlValue group) {
    return group.get("require_pass").words().stream()
        .map(name -> name.replaceFirst("^secret/", ""))
        .toList();
  }

  private static Optional<Double> points(YamlValue value) {
    return value.text().filter(PointScheme.UNBOUNDED::equalsIgnoreCase).isPresent()
        ? Optional.of(Double.POSITIVE_INFINITY)
        : value.number(0, MAX_POINTS);
  }

  private static Optional<Aggregation> aggregation(YamlValue value) {
    Optional<Aggregation> named = value.text().flatMap(Aggregation::named);
    if (value.isPresent() && named.isEmpty()) {
      value.reject("score.not-one-of", "pass-fail, sum, min, max");
    }
    return named;
  }
}
