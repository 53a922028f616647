package dev.simpan.core.problem.foreign;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.problem.score.Aggregation;
import dev.simpan.core.problem.score.PointGroup;
import dev.simpan.core.problem.score.PointScheme;
import dev.simpan.core.problem.score.Scheme;
import dev.simpan.core.problem.score.ScoringReader;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a Polygon testset: its tests, their groups and their points. */
record PolygonTests(
    NavigableMap<String, Path> files,
    ConvertedPackage target,
    XmlElement testset,
    PolygonGenerators generators) {
  private static final Message STAGE = Message.of("intake.stage-generating");
  private static final Pattern NUMBER_FORMAT = Pattern.compile("[^%]*%(0?[1-9])?d[^%]*");

  private record Test(
      int number, String group, double points, boolean sample, Path input, @Nullable Path answer) {}

  /**
   * @param partial whether the checker may give part of a test's points
   * @param toldPoints whether it gives them as points, so that the test's own must be known
   */
  void read(boolean partial, boolean toldPoints, ProgressListener progress)
      throws ProblemException, IOException, InterruptedException {
    List<Test> tests = tests(progress);
    for (Test test : tests.stream().filter(Test::sample).toList()) {
      describe(
          target.sample(test.input(), test.answer()) + ".yaml",
          test.group(),
          toldPoints ? test.points() : null);
    }
    Map<String, List<Test>> byGroup =
        tests.stream()
            .collect(Collectors.groupingBy(Test::group, LinkedHashMap::new, Collectors.toList()));
    if (byGroup.entrySet().stream()
        .anyMatch(group -> pointsOf(group.getKey(), group.getValue()) > 0)) {
      readGroups(byGroup, tests.size(), partial, toldPoints);
      return;
    }
    for (Test test : tests.stream().filter(each -> !each.sample()).toList()) {
      describe(add("secret/", test, tests.size()) + ".yaml", test.group(), null);
    }
  }

  /** A group of samples that gives no points is the samples. Any other holds copies of its own. */
  private void readGroups(
      Map<String, List<Test>> byGroup, int count, boolean partial, boolean toldPoints)
      throws IOException {
    Predicate<String> onlySamples =
        name -> {
          List<Test> members = byGroup.getOrDefault(name, List.of());
          return members.stream().allMatch(Test::sample) && pointsOf(name, members) == 0;
        };
    var ordered = new LinkedHashSet<String>();
    byGroup.keySet().forEach(name -> addAfterItsDependencies(name, ordered, new HashSet<>()));
    ordered.removeIf(onlySamples);
    var groups = new ArrayList<PointGroup>();
    var testPoints = new HashMap<String, Double>();
    for (String name : ordered) {
      List<Test> members = requireNonNull(byGroup.get(name));
      boolean whole = settingsOf(name).attribute("points-policy").equals("complete-group");
      double points = pointsOf(name, members);
      List<Test> kept =
          members.stream().filter(test -> whole || !test.sample() || test.points() > 0).toList();
      boolean even = kept.stream().map(Test::points).distinct().count() == 1;
      String folder =
          "secret/" + ConvertedPackage.numbered(groups.size() + 1, ordered.size(), name) + "/";
      describe(folder + PackageLayout.GROUP_YAML, name, toldPoints && whole ? points : null);
      for (Test test : kept) {
        String added = add(folder, test, count);
        if (!whole && !even) {
          testPoints.put(added, test.points());
        }
        describe(added + ".yaml", "", toldPoints && !whole ? test.points() : null);
      }
      List<String> requires =
          dependenciesOf(name).stream()
              .filter(byGroup::containsKey)
              .map(other -> onlySamples.test(other) ? PointGroup.SAMPLES : other)
              .distinct()
              .toList();
      groups.add(
          new PointGroup(
              name.isEmpty() ? PointScheme.WHOLE : name,
              points,
              !whole ? Aggregation.SUM : partial ? Aggregation.MIN : Aggregation.ALL,
              requires,
              List.of(folder)));
    }
    target.set(ScoringReader.KEY, PointScheme.of(groups, testPoints).asSettings());
  }

  /** A circle is left as it is, for the scheme's own check to name. */
  private void addAfterItsDependencies(String name, Set<String> ordered, Set<String> visiting) {
    if (!ordered.contains(name) && visiting.size() < 100 && visiting.add(name)) {
      dependenciesOf(name).forEach(other -> addAfterItsDependencies(other, ordered, visiting));
    }
    ordered.add(name);
  }

  private List<String> dependenciesOf(String group) {
    return settingsOf(group).get("dependencies").all("dependency").stream()
        .map(each -> each.attribute("group"))
        .toList();
  }

  private XmlElement settingsOf(String group) {
    return testset.get("groups").all("group").stream()
        .filter(each -> each.attribute("name").equals(group))
        .findFirst()
        .orElse(testset.get(""));
  }

  private double pointsOf(String group, List<Test> members) {
    double sum = members.stream().mapToDouble(Test::points).sum();
    return sum > 0 ? sum : YamlValue.decimal(settingsOf(group).attribute("points")).orElse(0.0);
  }

  private String add(String folder, Test test, int count) throws IOException {
    return target.test(
        folder + ConvertedPackage.numbered(test.number(), count, ""), test.input(), test.answer());
  }

  /** Polygon tells a validator the test's group. */
  private void describe(String file, String group, @Nullable Double points) throws IOException {
    var settings = new TreeMap<String, Object>();
    if (!group.isEmpty()) {
      settings.put(
          "input_validator_args",
          List.of("--testset", testset.attribute("name"), "--group", group));
    }
    if (points != null) {
      settings.put("output_validator_args", List.of(Scheme.plain(points)));
    }
    if (!settings.isEmpty()) {
      target.writeYaml("data/" + file, settings);
    }
  }

  private List<Test> tests(ProgressListener progress)
      throws ProblemException, IOException, InterruptedException {
    List<XmlElement> listed = testset.get("tests").all("test");
    var tests = new ArrayList<Test>();
    for (XmlElement test : listed) {
      progress.report(STAGE, tests.size(), listed.size());
      int number = tests.size() + 1;
      String name = pathOf("input-path-pattern", number);
      Path input = files.get(name);
      if (input == null && test.attribute("cmd").isEmpty()) {
        throw new ProblemException("import.file-missing", name);
      }
      tests.add(
          new Test(
              number,
              test.attribute("group"),
              YamlValue.decimal(test.attribute("points")).orElse(0.0),
              test.attribute("sample").equals("true"),
              input != null
                  ? input
                  : generators.inputOf(test.attribute("cmd"), test.attribute("from-file")),
              files.get(pathOf("answer-path-pattern", number))));
    }
    return tests;
  }

  private String pathOf(String key, int number) throws ProblemException {
    String pattern = testset.get(key).text().strip();
    if (!NUMBER_FORMAT.matcher(pattern).matches()) {
      throw new ProblemException("import.bad-pattern", key, SafeText.of(pattern, 100));
    }
    return EntryNames.clean(String.format(Locale.ROOT, pattern, number));
  }
}
