package dev.simpan.core.problem.edit;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.score.Aggregation;
import dev.simpan.core.problem.score.PointGroup;
import dev.simpan.core.problem.score.PointScheme;
import dev.simpan.core.problem.score.Scheme;
import dev.simpan.core.problem.score.Scoring;
import dev.simpan.core.problem.score.ScoringReader;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How a problem is scored, in the terms that an author chooses from.
 *
 * @param groups each with the names of all its tests. None unless that is the mode
 */
public record ScoringChoice(Mode mode, List<PointGroup> groups) {
  /** As many as a form can hold. */
  public static final int MAX_GROUPS = 60;

  public enum Mode {
    NONE,
    EQUAL,
    GROUPS,
    /** By rules of its package that the other modes cannot express. */
    PACKAGE
  }

  public ScoringChoice {
    groups = mode == Mode.GROUPS ? List.copyOf(groups) : List.of();
  }

  public static ScoringChoice of(Scoring scoring, List<String> hiddenTests) {
    return new ScoringChoice(
        scoring.scheme().map(ScoringChoice::modeOf).orElse(Mode.NONE),
        nearestGroups(scoring, hiddenTests));
  }

  /** What an author begins with on choosing groups. */
  public static List<PointGroup> nearestGroups(Scoring scoring, List<String> hiddenTests) {
    PointScheme scheme =
        scoring.scheme().map(found -> found.asPoints(hiddenTests)).orElse(PointScheme.EQUAL_POINTS);
    if (scheme.equals(PointScheme.EQUAL_POINTS) || !fitsAForm(scheme)) {
      return List.of();
    }
    Iterator<List<String>> members = scheme.split(hiddenTests, name -> name).iterator();
    return scheme.groups().stream()
        .map(
            group ->
                new PointGroup(
                    group.name(),
                    group.points(),
                    group.aggregation(),
                    group.requires(),
                    members.next()))
        .toList();
  }

  /**
   * Leaves a package that scores in this way as it is. Tests keep the points that are their own.
   */
  public void writeInto(ProblemPackage definition, List<String> hiddenTests, FaultLog log)
      throws IOException {
    if (mode == Mode.PACKAGE || equals(of(definition.scoring(), hiddenTests))) {
      return;
    }
    if (mode != Mode.NONE
        && of(definition.scoring(), hiddenTests).mode() == Mode.PACKAGE
        && definition.checkerWritesPoints()) {
      log.error("", Message.of("edit.checker-gives-points"));
    }
    var testPoints =
        new HashMap<>(
            definition
                .scoring()
                .scheme()
                .map(scheme -> scheme.asPoints(hiddenTests).testPoints())
                .orElse(Map.of()));
    // They would no longer add up in a group that has changed.
    List<PointGroup> before = nearestGroups(definition.scoring(), hiddenTests);
    testPoints
        .keySet()
        .retainAll(
            groups.stream()
                .filter(group -> before.stream().anyMatch(old -> isWorthTheSame(old, group)))
                .flatMap(group -> group.tests().stream())
                .collect(Collectors.toSet()));
    var simpan = new SettingsFile(definition.folder().resolve(PackageLayout.SIMPAN_YAML));
    simpan.set(
        ScoringReader.KEY,
        mode == Mode.GROUPS
            ? PointScheme.of(groups, testPoints).asSettings()
            : mode.name().toLowerCase(Locale.ROOT));
    simpan.save();
  }

  private static boolean isWorthTheSame(PointGroup one, PointGroup other) {
    return one.points() == other.points()
        && one.aggregation() == other.aggregation()
        && one.tests().equals(other.tests());
  }

  private static Mode modeOf(Scheme scheme) {
    if (scheme.equals(PointScheme.EQUAL_POINTS)) {
      return Mode.EQUAL;
    }
    return scheme instanceof PointScheme points && fitsAForm(points) ? Mode.GROUPS : Mode.PACKAGE;
  }

  private static boolean fitsAForm(PointScheme scheme) {
    double sum = scheme.groups().stream().mapToDouble(PointGroup::points).sum();
    return scheme.total() == Aggregation.SUM
        && Double.isFinite(sum)
        && scheme.max().orElse(sum) == sum
        && scheme.groups().size() <= MAX_GROUPS
        && scheme.groups().stream().noneMatch(group -> group.name().contains(","));
  }
}
