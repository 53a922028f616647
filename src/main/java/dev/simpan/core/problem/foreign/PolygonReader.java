package dev.simpan.core.problem.foreign;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.problem.ExpectedVerdict;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.archive.UploadBudget;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.program.Testlib;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Reads a Polygon package, full or standard. */
final class PolygonReader {
  static final String SETTINGS = "problem.xml";

  private static final Map<String, ExpectedVerdict> PROMISES =
      Map.of(
          "main", ExpectedVerdict.ACCEPTED,
          "accepted", ExpectedVerdict.ACCEPTED,
          "wrong-answer", ExpectedVerdict.WRONG_ANSWER,
          "presentation-error", ExpectedVerdict.WRONG_ANSWER,
          "time-limit-exceeded", ExpectedVerdict.TIME_LIMIT_EXCEEDED,
          "memory-limit-exceeded", ExpectedVerdict.RUN_TIME_ERROR,
          "time-limit-exceeded-or-memory-limit-exceeded", ExpectedVerdict.BRUTE_FORCE,
          "rejected", ExpectedVerdict.REJECTED);

  private static final Pattern GIVES_POINTS = Pattern.compile("quitp|_points|_pc\\b|points ");

  private final NavigableMap<String, Path> files;
  private final ConvertedPackage target;
  private final XmlElement problem;

  PolygonReader(NavigableMap<String, Path> files, ConvertedPackage target)
      throws ProblemException, IOException {
    this.files = files;
    this.target = target;
    this.problem = XmlElement.read(requireNonNull(files.get(SETTINGS)), Set.of(), target.folder());
  }

  void read(PackagePrograms programs, UploadBudget budget, ProgressListener progress)
      throws ProblemException, IOException, InterruptedException {
    XmlElement judging = problem.get("judging");
    List<XmlElement> testsets = judging.all("testset");
    XmlElement testset =
        testsets.stream()
            .filter(each -> each.attribute("name").equals("tests"))
            .findFirst()
            .or(() -> testsets.stream().findFirst())
            .orElseThrow(() -> new ProblemException("import.no-testset"));
    testsets.stream()
        .filter(other -> !other.attribute("name").equals(testset.attribute("name")))
        .forEach(other -> target.drop("testset " + other.attribute("name")));
    target.limits(
        number(testset.get("time-limit")) / 1000, number(testset.get("memory-limit")) / (1 << 20));
    target.describe(
        "keywords",
        problem.get("tags").all("tag").stream().map(tag -> tag.attribute("value")).toList());
    XmlElement assets = problem.get("assets");
    boolean interactive = assets.get("interactor").isPresent();
    new PolygonStatements(files, target).read(problem, interactive);
    if (!readRules(judging, interactive)) {
      return;
    }
    boolean givesPoints = readJudging("checker", assets.get("checker"));
    givesPoints |= readJudging("interactor", assets.get("interactor"));
    for (XmlElement validator :
        Stream.concat(
                assets.get("validators").all("validator").stream(),
                assets.all("validator").stream())
            .toList()) {
      target.validator(EntryNames.fileOf(pathOf(validator)), sourcesOf(validator));
    }
    readSolutions(assets.get("solutions").all("solution"));
    var generators = new HashMap<String, PolygonGenerators.Sources>();
    for (XmlElement executable : problem.get("files").get("executables").all("executable")) {
      generators.put(FilenameUtils.getBaseName(pathOf(executable)), () -> sourcesOf(executable));
    }
    try (var made = new PolygonGenerators(generators, target, programs, budget)) {
      boolean toldPoints =
          givesPoints && !judging.attribute("treat-points-from-checker-as-percent").equals("true");
      new PolygonTests(files, target, testset, made).read(givesPoints, toldPoints, progress);
    }
  }

  /** False if the problem is refused, so that nothing need be built. */
  private boolean readRules(XmlElement judging, boolean interactive) {
    String input = judging.attribute("input-file").replaceFirst("^stdin$", "");
    String output = judging.attribute("output-file").replaceFirst("^stdout$", "");
    if (!interactive && !(input + output).isEmpty()) {
      target.set("files", Map.of("input", input, "output", output));
    }
    boolean twice = !judging.attribute("run-count").matches("1?");
    boolean graded =
        problem.get("files").get("resources").all("file").stream()
            .flatMap(file -> file.get("assets").all("asset").stream())
            .anyMatch(asset -> asset.attribute("name").equalsIgnoreCase("solution"));
    if (twice || graded) {
      target.refuse(SETTINGS, twice ? "package.refused-multi-pass" : "package.refused-include");
    }
    return !twice && !graded;
  }

  /** Tells whether it may give part of a test's points. */
  private boolean readJudging(String role, XmlElement asset) throws ProblemException {
    if (!asset.isPresent()) {
      return false;
    }
    Map<String, Path> sources = sourcesOf(asset);
    target.judgingProgram(role, Convention.TESTLIB, sources);
    return sources.values().stream()
        .anyMatch(file -> GIVES_POINTS.matcher(SmallFile.read(file).orElse("")).find());
  }

  private void readSolutions(List<XmlElement> solutions) {
    for (XmlElement solution :
        solutions.stream()
            .sorted(Comparator.comparing(each -> !each.attribute("tag").equals("main")))
            .toList()) {
      ExpectedVerdict promise = PROMISES.get(solution.attribute("tag"));
      Path source = files.get(pathOf(solution));
      if (promise == null
          || source == null
          || solution.get("source").attribute("type").matches("python\\.(pypy)?2.*")) {
        target.drop(pathOf(solution) + " (" + solution.attribute("tag") + ")");
      } else {
        target.solution(promise, pathOf(solution), source);
      }
    }
  }

  /** With the package's headers that it names, but for testlib.h, of which one copy serves all. */
  private Map<String, Path> sourcesOf(XmlElement asset) throws ProblemException {
    Path source = files.get(pathOf(asset));
    if (source == null) {
      throw new ProblemException("import.file-missing", SafeText.of(pathOf(asset), 200));
    }
    var sources = new TreeMap<>(Map.of(EntryNames.fileOf(pathOf(asset)), source));
    var texts = new StringBuilder(SmallFile.read(source).orElse(""));
    List<String> headers =
        files.keySet().stream()
            .filter(
                name ->
                    name.matches("files/[^/]*\\.(h|hpp)") && !name.endsWith("/" + Testlib.HEADER))
            .toList();
    for (int known = 0; known < sources.size(); known++) {
      for (String header : headers) {
        Path file = requireNonNull(files.get(header));
        if (texts.indexOf(EntryNames.fileOf(header)) >= 0
            && sources.putIfAbsent(EntryNames.fileOf(header), file) == null) {
          texts.append(SmallFile.read(file).orElse(""));
        }
      }
    }
    return sources;
  }

  private static String pathOf(XmlElement asset) {
    return EntryNames.clean(asset.get("source").attribute("path"));
  }

  private static double number(XmlElement limit) throws ProblemException {
    return YamlValue.decimal(limit.text())
        .orElseThrow(
            () ->
                new ProblemException("import.bad-limit", SETTINGS, SafeText.of(limit.text(), 50)));
  }
}
