package dev.simpan.core.problem.score;

import dev.simpan.core.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Groups with points, as the 2025-09 format, Polygon and Hydro have them. Samples never score.
 *
 * @param groups at least one. A test that none lists is in the last
 * @param max empty where it is what the groups can give
 * @param testPoints of the tests that have their own. Under {@code SUM} the others share the rest
 */
public record PointScheme(
    List<PointGroup> groups, Aggregation total, OptionalDouble max, Map<String, Double> testPoints)
    implements Scheme {
  public static final double USUAL_POINTS = 100;
  public static final String UNBOUNDED = "unbounded";

  /** The name of the one group of a problem that has no others. */
  public static final String WHOLE = "secret";

  /** Every hidden test is worth the same. */
  public static final PointScheme EQUAL_POINTS =
      of(
          List.of(new PointGroup(WHOLE, USUAL_POINTS, Aggregation.SUM, List.of(), List.of())),
          Map.of());

  public PointScheme {
    groups = List.copyOf(groups);
    testPoints = Collections.unmodifiableMap(new TreeMap<>(testPoints));
  }

  /** Whose groups add up. */
  public static PointScheme of(List<PointGroup> groups, Map<String, Double> testPoints) {
    return new PointScheme(groups, Aggregation.SUM, OptionalDouble.empty(), testPoints);
  }

  /** For each group in order, those of the hidden tests that are in it. */
  public <T> List<List<T>> split(List<T> hiddenTests, Function<T, String> naming) {
    var places = new HashMap<String, Integer>();
    var members = new ArrayList<List<T>>();
    for (PointGroup group : groups) {
      group.tests().forEach(listed -> places.putIfAbsent(listed, members.size()));
      members.add(new ArrayList<>());
    }
    for (T test : hiddenTests) {
      String name = naming.apply(test);
      Integer place = places.get(name);
      for (int end = name.lastIndexOf('/');
          place == null && end > 0;
          end = name.lastIndexOf('/', end - 1)) {
        place = places.get(name.substring(0, end + 1));
      }
      members.get(place == null ? groups.size() - 1 : place).add(test);
    }
    return members;
  }

  /**
   * The most that each of a group's tests can give. Shares are scaled to their sum, since tests
   * come and go.
   */
  public List<Double> worthOf(PointGroup group, List<String> tests) {
    if (group.aggregation() != Aggregation.SUM || Double.isInfinite(group.points())) {
      return tests.stream().map(test -> testPoints.getOrDefault(test, group.points())).toList();
    }
    double given = tests.stream().mapToDouble(test -> testPoints.getOrDefault(test, 0.0)).sum();
    long sharing = tests.stream().filter(test -> !testPoints.containsKey(test)).count();
    double usual =
        given < group.points()
            ? (group.points() - given) / Math.max(1, sharing)
            : given / Math.max(1, tests.size() - sharing);
    double sum = given + usual * sharing;
    return tests.stream()
        .map(
            test ->
                sum == 0
                    ? group.points() / tests.size()
                    : testPoints.getOrDefault(test, usual) * (group.points() / sum))
        .toList();
  }

  /** Its first fault, if it has one. */
  public Optional<Message> fault() {
    var earlier = new HashSet<String>();
    for (PointGroup group : groups) {
      for (String required : group.requires()) {
        if (!earlier.contains(required) && !required.equals(PointGroup.SAMPLES)) {
          return Optional.of(Message.of("score.requires-earlier", group.name(), required));
        }
      }
      if (!earlier.add(group.name())) {
        return Optional.of(Message.of("score.group-twice", group.name()));
      }
      if (Double.isInfinite(group.points())
          && (group.aggregation() == Aggregation.ALL
              || Double.isFinite(max.orElse(group.points())))) {
        return Optional.of(Message.of("score.group-unbounded", group.name()));
      }
    }
    double most = total.of(groups.stream().mapToDouble(PointGroup::points));
    return total != Aggregation.ALL && most > max.orElse(most) + 1e-6
        ? Optional.of(
            Message.of(
                "score.groups-over-max", Scheme.plain(most), Scheme.plain(max.orElseThrow())))
        : Optional.empty();
  }

  @Override
  public PointScheme asPoints(List<String> hiddenTests) {
    return this;
  }

  @Override
  public Map<String, Object> asSettings() {
    var settings = new LinkedHashMap<String, Object>();
    settings.put("groups", groups.stream().map(PointGroup::asSettings).toList());
    settings.put("total", total.word());
    max.ifPresent(most -> settings.put("max", written(most)));
    if (!testPoints.isEmpty()) {
      settings.put("test_points", testPoints);
    }
    return settings;
  }

  /** As YAML should hold it. */
  public static Object written(double points) {
    return Double.isInfinite(points) ? UNBOUNDED : new BigDecimal(Scheme.plain(points));
  }
}
