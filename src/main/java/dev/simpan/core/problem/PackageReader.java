package dev.simpan.core.problem;

import static dev.simpan.core.problem.PackageLayout.PROBLEM_YAML;
import static dev.simpan.core.problem.PackageLayout.SIMPAN_YAML;
import static dev.simpan.core.problem.PackageLayout.children;

import dev.simpan.core.problem.EngineSource.GeneratedTest;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.io.CheckingReader;
import dev.simpan.core.problem.io.ProgramIo;
import dev.simpan.core.problem.score.ScoringReader;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a package of either generation into a {@link ProblemPackage}. */
final class PackageReader {
  private static final int MAX_TITLE_LENGTH = 200;
  private static final Set<String> VERSIONS =
      Set.of("legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09");
  private static final Set<String> PROBLEM_KEYS =
      Set.of(
          ("problem_format_version type name uuid version credits author source source_url license"
                  + " rights_owner embargo_until limits keywords languages allow_file_writing"
                  + " constants validation validator_flags grading scoring")
              .split(" ", -1));
  private static final Set<String> SIMPAN_KEYS =
      Stream.of(
              List.of(
                  "engine",
                  "generated",
                  "difficulty",
                  "name",
                  ScoringReader.KEY,
                  ScoringReader.UNJUDGED_SAMPLES),
              SearchAidsReader.KEYS,
              CheckingReader.KEYS)
          .flatMap(List::stream)
          .collect(Collectors.toSet());

  private final Path folder;
  private final FaultLog log;
  private final YamlValue problem;
  private final YamlValue simpan;
  private final DomjudgeIni ini;

  PackageReader(Path folder, FaultLog log) {
    this.folder = folder;
    this.log = log;
    this.problem = YamlValue.read(folder.resolve(PROBLEM_YAML), PROBLEM_YAML, log);
    this.simpan = YamlValue.read(folder.resolve(SIMPAN_YAML), SIMPAN_YAML, log);
    this.ini = new DomjudgeIni(folder, log);
  }

  ProblemPackage read() {
    if (!Files.isRegularFile(folder.resolve(PROBLEM_YAML))
        && !Files.isRegularFile(folder.resolve(PackageLayout.DOMJUDGE_INI))) {
      log.error(PROBLEM_YAML, Message.of("package.no-problem-yaml"));
    }
    problem.warnOfKeysOtherThan(PROBLEM_KEYS);
    simpan.warnOfKeysOtherThan(SIMPAN_KEYS);
    UnsupportedFeatures.refuse(folder, problem, log);
    boolean legacy = isLegacy();
    var checking = new CheckingReader(folder, problem, simpan, log).read(legacy);
    boolean hasOwnChecker =
        checking.outputs() instanceof OutputCheck.Custom
            || checking.io() instanceof ProgramIo.Interactive;
    UnsupportedFeatures.refuse(ini, problem, checking);
    var found = StatementFinder.find(folder);
    var statements = new HashMap<String, Statement>();
    found.forEach(statement -> statements.putIfAbsent(statement.language(), statement));
    Optional<EngineSource> engine = engine();
    return new ProblemPackage(
        folder,
        titles(found),
        labels(),
        statements,
        new LimitsReader(folder, ini, log).read(problem.get("limits"), legacy),
        checking.outputs(),
        checking.io(),
        new ScoringReader(folder, problem, simpan, log).read(legacy, hasOwnChecker),
        engine,
        searchAids(engine.isPresent()),
        validators(),
        ExampleFinder.find(folder, legacy, log));
  }

  private boolean isLegacy() {
    String version = problem.get("problem_format_version").text().orElse("legacy");
    if (!VERSIONS.contains(version)) {
      log.warn(PROBLEM_YAML, Message.of("package.unknown-version", version));
    }
    return version.startsWith("legacy");
  }

  private Map<String, String> titles(List<Statement> statements) {
    var titles = new HashMap<String, String>();
    for (var statement : statements) {
      StatementFinder.titleIn(statement).ifPresent(t -> titles.put(statement.language(), t));
    }
    for (YamlValue name : List.of(simpan.get("name"), problem.get("name"))) {
      var declared = name.isMap() ? name.entries() : Map.of("en", name);
      declared.forEach((language, title) -> title.text().ifPresent(t -> titles.put(language, t)));
    }
    if (titles.isEmpty()) {
      ini.get("name").ifPresent(title -> titles.put("en", title));
    }
    titles.values().removeIf(String::isBlank);
    titles.replaceAll((language, title) -> SafeText.of(title.strip(), MAX_TITLE_LENGTH));
    if (titles.isEmpty()) {
      log.warn(PROBLEM_YAML, Message.of("package.no-title"));
      for (var uiLanguage : UiLanguage.values()) {
        titles.put(uiLanguage.code(), uiLanguage.say("package.untitled"));
      }
    }
    return titles;
  }

  /** Keywords of any shape opened in a release that did not read them, so none is a fault. */
  private Labels labels() {
    var unchecked = YamlValue.read(folder.resolve(PROBLEM_YAML), PROBLEM_YAML, new FaultLog());
    double difficulty = simpan.get("difficulty").number(1, Labels.HARDEST).orElse(0.0);
    return new Labels(unchecked.get("keywords").words(), (int) difficulty);
  }

  private List<Path> validators() {
    return PackageLayout.VALIDATOR_FOLDERS.stream()
        .flatMap(name -> validatorsIn(folder.resolve(name)))
        .filter(validator -> !validator.endsWith(PackageLayout.PLACEHOLDER_VALIDATOR))
        .toList();
  }

  /** A Checktestdata file is a validator of its own, even beside sources that share a header. */
  private static Stream<Path> validatorsIn(Path parent) {
    var interpreted = children(parent).stream().filter(PackageLayout::isCtd);
    return Stream.concat(PackageLayout.programsIn(parent).stream(), interpreted).distinct();
  }

  private Optional<EngineSource> engine() {
    var className = simpan.get("engine").text();
    var sources = folder.resolve(PackageLayout.ENGINE);
    boolean hasSources = !children(sources).isEmpty();
    if (className.isPresent() && hasSources) {
      return Optional.of(new EngineSource(sources, className.get(), generatedTests()));
    }
    if (className.isPresent()) {
      log.error(SIMPAN_YAML, Message.of("package.engine-missing"));
    } else if (simpan.get("generated").isPresent()) {
      log.error(SIMPAN_YAML, Message.of("package.generated-without-engine"));
    } else if (hasSources) {
      log.warn(PackageLayout.ENGINE, Message.of("package.engine-unnamed"));
    }
    return Optional.empty();
  }

  private SearchAids searchAids(boolean hasEngine) {
    if (!hasEngine) {
      return new SearchAidsReader(folder, simpan).read();
    }
    SearchAidsReader.KEYS.stream()
        .map(simpan::get)
        .filter(YamlValue::isPresent)
        .forEach(ignored -> ignored.warn("package.engine-overrules"));
    return SearchAids.NONE;
  }

  private List<GeneratedTest> generatedTests() {
    var tests = new ArrayList<GeneratedTest>();
    for (var item : simpan.get("generated").items()) {
      item.warnOfKeysOtherThan(Set.of("name", "seed", "size"));
      var name = item.get("name").text();
      var seed = item.get("seed").whole();
      var size = item.get("size").number(1, EngineSource.MAX_SIZE);
      if (name.isPresent() && seed.isPresent() && size.isPresent()) {
        tests.add(new GeneratedTest(name.get(), seed.get(), size.get().intValue()));
      } else {
        item.reject("package.generated-incomplete");
      }
    }
    return tests;
  }
}
