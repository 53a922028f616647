package dev.simpan.core.problem;

import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.score.ScoringReader;
import dev.simpan.core.problem.yaml.YamlValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The arguments that a package gives its checker and validators for each test. A test inherits each
 * setting from the nearest folder that has it. The loader keeps a copy of the YAML files of {@code
 * data} in {@code derived}, so they outlive the import.
 */
public final class TestSettings {
  /** Names no test of a package; it stands for one that is added later. */
  public static final String NEW_TEST = "";

  /** Those that are read, and those that neither a verdict nor a learner would miss. */
  private static final Set<String> KEYS =
      Set.of(
          ("args input_validator_args input_validator_flags output_validator_args"
                  + " output_validator_flags input_visualizer_args output_visualizer_args"
                  + " description on_reject")
              .split(" ", -1));

  private final Path derived;
  private final FaultLog log;
  private final List<String> problemFlags;
  private final String newTestName;
  private final Set<String> keys = new HashSet<>(KEYS);
  private final Map<String, YamlValue> files = new HashMap<>();

  public TestSettings(ProblemPackage definition, FaultLog log) {
    String problemYaml = PackageLayout.PROBLEM_YAML;
    var problem = YamlValue.read(definition.folder().resolve(problemYaml), problemYaml, log);
    this.derived = definition.folder().resolve(PackageLayout.DERIVED);
    this.log = log;
    this.problemFlags = problem.get("validator_flags").words();
    boolean scored =
        definition.scoring().isScored() || problem.get("type").words().contains("scoring");
    this.newTestName = groupOfNewTests(derived.resolve(PackageLayout.DATA), scored) + "/";
    if (scored) {
      keys.addAll(ScoringReader.GROUP_KEYS);
    }
  }

  /**
   * Where groups score, or only they have settings, the last is the one with the full constraints.
   */
  private static String groupOfNewTests(Path data, boolean scored) {
    Path group = data.resolve("secret");
    while (scored
        || (!Files.exists(group.resolve(PackageLayout.GROUP_YAML))
            && !Files.exists(group.resolve(PackageLayout.LEGACY_GROUP_YAML)))) {
      var groups = PackageLayout.children(group).stream().filter(Files::isDirectory).toList();
      if (groups.isEmpty()) {
        break;
      }
      group = groups.get(groups.size() - 1);
    }
    return data.relativize(group).toString();
  }

  public List<String> checkerArguments(String test) {
    var arguments = new ArrayList<>(problemFlags);
    nearest(test, "output_validator_args", "output_validator_flags")
        .map(value -> value.isMap() ? value.get("flags") : value)
        .ifPresent(value -> arguments.addAll(value.words()));
    return arguments;
  }

  public List<String> validatorArguments(String test, Path validator) {
    String fileName = PackageLayout.name(validator);
    String name = PackageLayout.programName(validator);
    var found = nearest(test, "input_validator_args", "input_validator_flags");
    if (found.isEmpty() || !found.get().isMap()) {
      return found.map(YamlValue::words).orElse(List.of());
    }
    var byName = found.get();
    if (byName.get("flags").isPresent()) {
      String addressee = byName.get("name").text().orElse(name);
      boolean mine = addressee.equals(name) || addressee.equals(fileName);
      return mine ? byName.get("flags").words() : List.of();
    }
    return byName.get(fileName).or(byName.get(name)).words();
  }

  /** What the package would pass to a submission on its command line. */
  public List<String> submissionArguments(String test) {
    return nearest(test, "args").map(YamlValue::words).orElse(List.of());
  }

  private Optional<YamlValue> nearest(String test, String... keys) {
    String name = PackageLayout.DATA + "/" + (test.equals(NEW_TEST) ? newTestName : test);
    var chain = new ArrayList<>(List.of(name + ".yaml"));
    for (int end = name.lastIndexOf('/'); end > 0; end = name.lastIndexOf('/', end - 1)) {
      chain.add(name.substring(0, end + 1) + PackageLayout.GROUP_YAML);
      chain.add(name.substring(0, end + 1) + PackageLayout.LEGACY_GROUP_YAML);
    }
    return chain.stream()
        .flatMap(file -> read(file).stream())
        .flatMap(file -> Stream.of(keys).map(file::get))
        .filter(YamlValue::isPresent)
        .findFirst();
  }

  private Optional<YamlValue> read(String name) {
    return PackageLayout.inside(derived, name)
        .map(path -> files.computeIfAbsent(name, unused -> read(path, name)));
  }

  private YamlValue read(Path path, String name) {
    var settings = YamlValue.read(path, name, log);
    settings.warnOfKeysOtherThan(keys, "package.key-ignored");
    return settings;
  }
}
