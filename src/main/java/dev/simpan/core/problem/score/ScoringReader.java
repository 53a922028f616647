package dev.simpan.core.problem.score;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds out which of the three ways a package scores in, and reads that. */
public final class ScoringReader {
  public static final String KEY = "scoring";
  public static final String UNJUDGED_SAMPLES = "unjudged_samples";

  /** The keys of a group's file that only a scored problem has a use for. */
  public static final Set<String> GROUP_KEYS =
      Set.of(
          "max_score",
          "score_aggregation",
          "require_pass",
          "accept_score",
          "reject_score",
          "range",
          "grading",
          "grader_flags");

  private final Path folder;
  private final YamlValue problem;
  private final YamlValue simpan;
  private final FaultLog log;

  public ScoringReader(Path folder, YamlValue problem, YamlValue simpan, FaultLog log) {
    this.folder = folder;
    this.problem = problem;
    this.simpan = simpan;
    this.log = log;
  }

  public Scoring read(boolean legacy, boolean hasOwnChecker) {
    Optional<Scheme> scheme = scheme(legacy, hasOwnChecker);
    if (scheme.orElse(null) instanceof PointScheme points) {
      points.fault().ifPresent(fault -> log.error("", fault));
    }
    var scoring = new Scoring(scheme, Set.copyOf(simpan.get(UNJUDGED_SAMPLES).words()));
    if (scoring.grader().isEmpty()
        && !PackageLayout.children(folder.resolve(PackageLayout.GRADERS)).isEmpty()) {
      log.warn(PackageLayout.GRADERS, Message.of("score.grader-unused"));
    }
    return scoring;
  }

  private Optional<Scheme> scheme(boolean legacy, boolean hasOwnChecker) {
    YamlValue own = simpan.get(KEY);
    boolean checkerScores = problem.get("validation").words().contains("score");
    boolean declared = checkerScores || problem.get("type").words().contains("scoring");
    if (own.isPresent()) {
      if (declared) {
        own.warn("score.overrules");
      }
      return ofSimpanYaml(own);
    }
    if (!declared) {
      return Optional.empty();
    }
    var modern = settings(PackageLayout.GROUP_YAML);
    var old = settings(PackageLayout.LEGACY_GROUP_YAML);
    Stream.concat(modern.values().stream(), old.values().stream())
        .map(group -> group.get("scoring"))
        .filter(YamlValue::isPresent)
        .forEach(draft -> draft.reject("score.draft-key"));
    if (!modern.isEmpty() || (old.isEmpty() && !legacy)) {
      return Optional.of(PointSchemeReader.ofFolders(modern, own, log));
    }
    YamlValue general = problem.get("scoring").or(problem.get("grading"));
    return Optional.of(legacy(old, general, checkerScores || (!legacy && hasOwnChecker)));
  }

  private Optional<Scheme> ofSimpanYaml(YamlValue own) {
    if (!own.isMap()) {
      return LegacyGroupReader.choice(own, "equal", "none")
          .filter(equal -> equal)
          .map(equal -> PointScheme.EQUAL_POINTS);
    }
    return Optional.of(
        own.get("testdata").isPresent()
            ? legacy(
                new TreeMap<>(own.get("testdata").entries()),
                own,
                own.get("checker_scores").isTrue())
            : PointSchemeReader.ofList(own));
  }

  /** The oldest packages have the top folder's keys among the general ones. */
  private LegacyScheme legacy(
      SortedMap<String, YamlValue> settings, YamlValue general, boolean checkerScores) {
    var groups = new HashMap<String, LegacyGroup>();
    groups.put(LegacyScheme.ROOT, LegacyGroupReader.read(general, LegacyGroup.DEFAULT));
    settings.forEach(
        (path, group) -> {
          String above = path;
          while (!groups.containsKey(above) && above.contains("/")) {
            above = LegacyScheme.parentOf(above);
          }
          groups.put(
              path, LegacyGroupReader.read(group, groups.getOrDefault(above, LegacyGroup.DEFAULT)));
        });
    return new LegacyScheme(
        groups,
        groups.values().stream().anyMatch(LegacyGroup::custom) ? grader() : Optional.empty(),
        checkerScores,
        LegacyGroupReader.choice(general.get("objective"), "min", "max").orElse(false));
  }

  private Optional<Path> grader() {
    List<Path> graders = PackageLayout.children(folder.resolve(PackageLayout.GRADERS));
    if (graders.size() != 1) {
      log.error(PackageLayout.GRADERS, Message.of("score.one-grader", graders.size()));
    }
    return graders.stream().findFirst();
  }

  /** By folder, so that each comes after those above it. */
  private SortedMap<String, YamlValue> settings(String fileName) {
    Path derived = folder.resolve(PackageLayout.DERIVED);
    var settings = new TreeMap<String, YamlValue>();
    for (Path file : PackageLayout.files(derived.resolve(PackageLayout.DATA))) {
      String name = derived.relativize(file).toString();
      if (file.endsWith(fileName)) {
        settings.put(LegacyScheme.parentOf(name), YamlValue.read(file, name, log));
      }
    }
    return settings;
  }
}
