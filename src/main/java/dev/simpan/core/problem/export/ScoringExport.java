package dev.simpan.core.problem.export;

import dev.simpan.core.problem.score.Aggregation;
import dev.simpan.core.problem.score.LegacyGroup;
import dev.simpan.core.problem.score.LegacyScheme;
import dev.simpan.core.problem.score.PointGroup;
import dev.simpan.core.problem.score.PointScheme;
import dev.simpan.core.problem.score.Scheme;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Says a scheme in the keys of a form's group files, as nearly as that form can. */
final class ScoringExport {
  private final Map<String, Map<String, Object>> byFolder = new TreeMap<>();
  private boolean exact = true;

  ScoringExport(TestLayout layout, ExportForm form) {
    Scheme scheme = layout.scoring().scheme().orElse(null);
    if (scheme instanceof LegacyScheme legacy && form == ExportForm.LEGACY) {
      legacy.folders().forEach((folder, group) -> byFolder.put(folder, group.asSettings()));
      byFolder
          .keySet()
          .removeIf(
              folder ->
                  layout.folders().keySet().stream()
                      .noneMatch(used -> ("data/" + used + "/").startsWith(folder + "/")));
    } else if (scheme instanceof PointScheme points && form == ExportForm.LEGACY) {
      exact = false;
      asLegacy(points, layout);
    } else if (scheme != null) {
      exact = scheme instanceof PointScheme;
      asCurrent(scheme.asPoints(layout.hiddenNames()));
    }
  }

  /** By their paths, from {@code data} on. */
  Map<String, Map<String, Object>> byFolder() {
    return byFolder;
  }

  /**
   * False if {@code simpan.yaml} must hold the scheme too, for an import to get the same results.
   */
  boolean isExact() {
    return exact;
  }

  private void asCurrent(PointScheme points) {
    var folders = new HashMap<String, String>();
    double sum = 0;
    for (PointGroup group : points.groups()) {
      // Groups cannot nest, so one that lay deeper joins the folder above it.
      String folder = folderOf(group).replaceFirst("^(secret/[^/]*)/.*", "$1");
      Map<String, Object> joined = byFolder.get("data/" + folder);
      double own = Double.isFinite(group.points()) ? Math.rint(group.points()) : group.points();
      double max =
          own
              + (joined != null && joined.get("max_score") instanceof Number earlier
                  ? earlier.doubleValue()
                  : 0);
      var requires =
          group.requires().stream()
              .map(
                  name ->
                      name.equals(PointGroup.SAMPLES)
                          ? folders.getOrDefault(name, name)
                          : folders.get(name))
              .filter(Objects::nonNull)
              .toList();
      Map<String, Object> settings = settings(max, group.aggregation());
      if (!requires.isEmpty()) {
        settings.put("require_pass", requires);
      }
      byFolder.put("data/" + folder, settings);
      if (group.aggregation() == Aggregation.ALL) {
        folders.put(group.name(), folder);
      }
      sum += own;
      exact &=
          own == group.points()
              && requires.size() == group.requires().size()
              && group.name().equals(LegacyScheme.nameOf("data/" + folder));
    }
    boolean grouped = !byFolder.containsKey(LegacyScheme.SECRET);
    double total =
        points
            .max()
            .orElse(
                points.total() == Aggregation.SUM
                    ? sum
                    : points.total().of(points.groups().stream().mapToDouble(PointGroup::points)));
    if (grouped) {
      byFolder.put(LegacyScheme.SECRET, settings(Math.ceil(total), points.total()));
    }
    exact &=
        points.testPoints().isEmpty() && total == Math.ceil(total) && (grouped || total == sum);
  }

  private Map<String, Object> settings(double max, Aggregation aggregation) {
    exact &= aggregation != Aggregation.MAX;
    var settings = new LinkedHashMap<String, Object>();
    settings.put("max_score", PointScheme.written(max));
    settings.put(
        "score_aggregation",
        switch (aggregation) {
          case ALL -> "pass-fail";
          case MIN -> "min";
          case SUM, MAX -> "sum";
        });
    return settings;
  }

  /** These judges give a rejected program no points, so one accepted group is enough for AC. */
  private void asLegacy(PointScheme points, TestLayout layout) {
    double max =
        points
            .max()
            .orElseGet(
                () -> points.total().of(points.groups().stream().mapToDouble(PointGroup::points)));
    put(LegacyScheme.ROOT, false, 1, max, LegacyGroup.IGNORE_SAMPLE);
    put(
        LegacyScheme.SECRET,
        false,
        1,
        max,
        points.total() == Aggregation.ALL ? "sum" : points.total().word(),
        "first_error",
        LegacyGroup.ACCEPT_IF_ANY);
    if (layout.folders().containsKey("sample")) {
      put(LegacyScheme.SAMPLE, false, 0, 0, "first_error");
    }
    for (PointGroup group : points.groups()) {
      String folder = "data/" + folderOf(group);
      double full = Double.isFinite(group.points()) ? group.points() : 0;
      switch (group.aggregation()) {
        case ALL, MIN -> put(folder, true, full, group.points(), "min");
        case MAX ->
            put(
                folder,
                false,
                full,
                group.points(),
                "max",
                "first_error",
                LegacyGroup.ACCEPT_IF_ANY);
        case SUM ->
            put(
                folder,
                false,
                full,
                group.points(),
                "avg",
                "first_error",
                LegacyGroup.ACCEPT_IF_ANY);
      }
    }
  }

  private void put(String folder, boolean stops, double accept, double max, String... flags) {
    byFolder.put(
        folder, new LegacyGroup(stops, accept, 0, 0, max, false, List.of(flags)).asSettings());
  }

  private static String folderOf(PointGroup group) {
    return LegacyScheme.parentOf(group.tests().isEmpty() ? "secret/" : group.tests().get(0));
  }
}
