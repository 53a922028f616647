package dev.simpan.core.problem.foreign;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.program.Testlib;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads one problem of a Hydro export. */
final class HydroReader {
  static final String DATA = "testdata/";
  static final String CONFIG = DATA + "config.yaml";

  private static final Set<String> KEYS =
      Set.of(
          "type",
          "time",
          "memory",
          "subtasks",
          "cases",
          "checker",
          "checker_type",
          "interactor",
          "validator",
          "filename",
          "judge_extra_files",
          "user_extra_files",
          "multi_pass",
          "detail");

  private static final Map<String, Convention> CONVENTIONS =
      Map.of(
          "testlib",
          Convention.HYDRO_TESTLIB,
          "kattis",
          Convention.HYDRO_KATTIS,
          "hustoj",
          Convention.HUSTOJ,
          "qduoj",
          Convention.QDUOJ,
          "lemon",
          Convention.LEMON,
          "syzoj",
          Convention.SYZOJ);

  /** Those of testlib's stock checkers that the default checker's flags can stand in for. */
  private static final Map<String, String> STOCK_FLAGS =
      Map.ofEntries(
          Map.entry("wcmp", "case_sensitive"),
          Map.entry("lcmp", "case_sensitive"),
          Map.entry("ncmp", ""),
          Map.entry("icmp", ""),
          Map.entry("hcmp", ""),
          Map.entry("yesno", ""),
          Map.entry("nyesno", ""),
          Map.entry("acmp", "float_absolute_tolerance 1.5e-6"),
          Map.entry("rcmp", "float_absolute_tolerance 1.5e-6"),
          Map.entry("rncmp", "float_absolute_tolerance 1.5e-5"),
          Map.entry("dcmp", "float_tolerance 1e-6"),
          Map.entry("rcmp4", "float_tolerance 1e-4"),
          Map.entry("rcmp6", "float_tolerance 1e-6"),
          Map.entry("rcmp9", "float_tolerance 1e-9"));

  private final NavigableMap<String, Path> files;
  private final ConvertedPackage target;
  private final FaultLog log;
  private final YamlValue config;

  /** Those of its {@code testdata} that nothing has claimed yet. */
  private final NavigableMap<String, Path> data = new TreeMap<>();

  HydroReader(NavigableMap<String, Path> files, ConvertedPackage target, FaultLog log)
      throws IOException {
    this.files = files;
    this.target = target;
    this.log = log;
    files
        .subMap(DATA, DATA + Character.MAX_VALUE)
        .forEach((name, file) -> data.put(name.substring(DATA.length()), file));
    this.config = yaml(files.containsKey(CONFIG) ? CONFIG : DATA + "config.yml");
    data.keySet().removeIf(name -> name.matches("config\\.ya?ml|testlib\\.h"));
  }

  void read(String folderName) throws IOException {
    YamlValue problem = yaml(PackageLayout.PROBLEM_YAML);
    target.describe("keywords", problem.get("tag").words());
    String type = config.get("type").text().orElse("default");
    new HydroStatements(files, target)
        .read(problem.get("title").text().orElse(folderName), type.equals("interactive"));
    if (!type.matches("default|interactive")) {
      target.refuse(CONFIG, "package.refused-unknown", SafeText.of(type, 50));
      return;
    }
    refuseWhatIsNotJudged();
    config
        .get("filename")
        .text()
        .filter(name -> !name.isBlank())
        .ifPresent(
            name -> target.set("files", Map.of("input", name + ".in", "output", name + ".out")));
    boolean toldPoints = false;
    if (type.equals("interactive")) {
      program(config.get("interactor"))
          .ifPresent(
              sources -> target.judgingProgram("interactor", Convention.HYDRO_TESTLIB, sources));
    } else {
      toldPoints = readChecker();
    }
    if (config.get("validator").isPresent()) {
      Optional<Map<String, Path>> sources = program(config.get("validator"));
      if (sources.isPresent()) {
        target.validator(EntryNames.fileOf(fileOf(config.get("validator"))), sources.get());
      }
    }
    new HydroSubtasks(config, data, target).read(toldPoints, type.equals("interactive"));
  }

  private void refuseWhatIsNotJudged() {
    config.warnOfKeysOtherThan(KEYS, "package.key-ignored");
    if (config.get("multi_pass").number(0, 100).orElse(0.0) > 1) {
      target.refuse(CONFIG, "package.refused-multi-pass");
    }
    if (!config.get("user_extra_files").words().isEmpty()) {
      target.refuse(CONFIG, "package.refused-include");
    }
    if (data.containsKey("config.ini") && !config.isPresent()) {
      target.refuse(DATA + "config.ini", "import.refused-ini");
    }
  }

  /** Tells whether the checker must know each test's points. */
  private boolean readChecker() {
    String type = config.get("checker_type").text().orElse("default");
    String name = fileOf(config.get("checker"));
    Convention convention = CONVENTIONS.get(type);
    if (type.equals("default") || type.equals("strict")) {
      target.set("comparison", type.equals("strict") ? "exact" : "lines");
    } else if (convention == null) {
      target.refuse(CONFIG, "import.refused-checker", SafeText.of(type, 50));
    } else if (name.equals("fcmp")) {
      target.set("comparison", "lines");
    } else if (!name.isEmpty() && !name.contains(".")) {
      readStockChecker(name);
    } else {
      program(config.get("checker")).ifPresent(sources -> addChecker(convention, sources));
      return convention == Convention.LEMON || convention == Convention.HYDRO_KATTIS;
    }
    return false;
  }

  private void readStockChecker(String name) {
    String flags = STOCK_FLAGS.get(name);
    if (flags == null) {
      target.refuse(CONFIG, "import.refused-checker", SafeText.of(name, 50));
    } else {
      target.describe("validator_flags", flags);
      log.warn(CONFIG, Message.of("import.stock-checker", name, flags));
    }
  }

  private void addChecker(Convention convention, Map<String, Path> sources) {
    if (convention == Convention.SYZOJ
        && sources.values().stream()
            .anyMatch(file -> SmallFile.read(file).orElse("").matches("(?s).*[\"']code[\"'].*"))) {
      target.refuse(CONFIG, "import.refused-reads-source");
    }
    target.judgingProgram("checker", convention, sources);
  }

  /** With the files that the judge puts beside it. */
  private Optional<Map<String, Path>> program(YamlValue setting) {
    var sources = new TreeMap<String, Path>();
    for (String name :
        Stream.concat(Stream.of(fileOf(setting)), config.get("judge_extra_files").words().stream())
            .toList()) {
      Path file = files.get(DATA + name);
      data.remove(name);
      if (name.equals(Testlib.HEADER)) {
        continue;
      }
      if (file == null) {
        target.refuse(CONFIG, "import.file-missing", SafeText.of(DATA + name, 200));
        return Optional.empty();
      }
      sources.put(EntryNames.fileOf(name), file);
    }
    return Optional.of(sources);
  }

  private static String fileOf(YamlValue setting) {
    return (setting.isMap() ? setting.get("file") : setting).text().orElse("").strip();
  }

  /** Hydro's reader takes a tab for a space within a line, as YAML 1.2 does. */
  private YamlValue yaml(String name) throws IOException {
    Path file = files.getOrDefault(name, target.folder().resolve("none"));
    String text = SmallFile.read(file).orElse("");
    String tidy = YamlValue.withPlainSpaces(text).replaceAll("(?<=\\S ?)\t+", " ");
    return YamlValue.read(tidy.equals(text) ? file : target.textFile(tidy), name, log);
  }
}
