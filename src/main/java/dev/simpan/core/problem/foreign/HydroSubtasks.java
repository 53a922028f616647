package dev.simpan.core.problem.foreign;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.archive.EntryNames;
import dev.simpan.core.problem.edit.DraftTest;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.score.Aggregation;
import dev.simpan.core.problem.score.PointGroup;
import dev.simpan.core.problem.score.PointScheme;
import dev.simpan.core.problem.score.Scheme;
import dev.simpan.core.problem.score.ScoringReader;
import dev.simpan.core.problem.upload.NamedTests;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads a Hydro problem's tests, their points and their limits.
 *
 * @param data its files that may be tests, by their names in {@code testdata}
 */
record HydroSubtasks(YamlValue config, NavigableMap<String, Path> data, ConvertedPackage target) {
  private static final int TOTAL = 100;
  private static final int MAX_POINTS = 1_000_000;
  private static final Pattern IN_A_SUBTASK = Pattern.compile(".*?(\\d{1,6})[-_]\\d+");
  private static final Pattern NUMBERED = Pattern.compile(".*\\d|\\d+[-_].*");
  private static final Pattern AMOUNT = Pattern.compile("([\\d.]+)\\s*([a-z]*)");
  private static final Map<String, Double> SECONDS =
      Map.of("", 0.001, "ms", 0.001, "s", 1.0, "us", 1e-6);
  private static final Map<String, Double> MEBIBYTES =
      Map.of(
          "",
          1.0,
          "m",
          1.0,
          "mb",
          1.0,
          "k",
          1.0 / 1024,
          "kb",
          1.0 / 1024,
          "g",
          1024.0,
          "gb",
          1024.0);

  /** Its settings are absent where it was found by its name. */
  private record Case(String label, Path input, @Nullable Path answer, YamlValue settings) {}

  private record Subtask(int id, Aggregation type, YamlValue settings, List<Case> cases) {}

  /** An interactive problem needs no answers. */
  void read(boolean checkerIsToldPoints, boolean interactive) throws IOException {
    List<Subtask> subtasks = listed();
    if (subtasks.stream().allMatch(subtask -> subtask.cases().isEmpty())) {
      subtasks = byNames(subtasks, interactive);
    }
    subtasks =
        subtasks.stream()
            .filter(subtask -> !subtask.cases().isEmpty())
            .sorted(Comparator.comparingInt(Subtask::id))
            .toList();
    target.limits(limit(subtasks, "time", SECONDS, 1), limit(subtasks, "memory", MEBIBYTES, 256));
    List<Double> scores = share(TOTAL, subtasks.stream().map(Subtask::settings).toList());
    var groups = new ArrayList<PointGroup>();
    var testPoints = new HashMap<String, Double>();
    for (Subtask subtask : subtasks) {
      double score = scores.get(groups.size());
      String name = subtasks.size() == 1 ? PointScheme.WHOLE : Integer.toString(subtask.id());
      String folder =
          "secret/"
              + (subtasks.size() == 1
                  ? ""
                  : ConvertedPackage.numbered(groups.size() + 1, subtasks.size(), name) + "/");
      List<YamlValue> cases = subtask.cases().stream().map(Case::settings).toList();
      List<Double> worth =
          subtask.type() == Aggregation.SUM
              ? share(score, cases)
              : cases.stream().map(each -> scoreOf(each).orElse(score)).toList();
      double usual = subtask.type() == Aggregation.SUM ? score / cases.size() : score;
      boolean uneven = worth.stream().anyMatch(points -> points != usual);
      for (int index = 0; index < cases.size(); index++) {
        Case test = subtask.cases().get(index);
        String added =
            target.test(
                folder + ConvertedPackage.numbered(index + 1, cases.size(), test.label()),
                test.input(),
                test.answer());
        if (uneven) {
          testPoints.put(added, worth.get(index));
        }
        if (checkerIsToldPoints) {
          target.writeYaml(
              "data/" + added + ".yaml",
              Map.of("output_validator_args", List.of(Scheme.plain(worth.get(index)))));
        }
      }
      double most =
          subtask.type() == Aggregation.SUM
              ? worth.stream().mapToDouble(points -> points).sum()
              : score;
      boolean whole =
          subtask.type() == Aggregation.MIN
              && worth.stream().allMatch(points -> points >= score)
              && !target.has(PackageLayout.OUTPUT_VALIDATOR)
              && !interactive;
      groups.add(
          new PointGroup(
              name,
              most,
              whole ? Aggregation.ALL : subtask.type(),
              subtask.settings().get("if").words(),
              List.of(folder)));
    }
    if (!groups.isEmpty()) {
      target.set(ScoringReader.KEY, PointScheme.of(groups, testPoints).asSettings());
    }
  }

  private List<Subtask> listed() throws IOException {
    if (!config.get("cases").items().isEmpty()) {
      return List.of(new Subtask(1, Aggregation.SUM, absent(), casesOf(config)));
    }
    var subtasks = new ArrayList<Subtask>();
    for (YamlValue subtask : config.get("subtasks").items()) {
      Optional<Aggregation> type = Aggregation.named(subtask.get("type").text().orElse("min"));
      if (type.isEmpty()) {
        subtask.get("type").reject("score.not-one-of", "min, max, sum");
      }
      int id = subtask.get("id").number(0, MAX_POINTS).orElse(subtasks.size() + 1.0).intValue();
      subtasks.add(new Subtask(id, type.orElse(Aggregation.MIN), subtask, casesOf(subtask)));
    }
    return subtasks;
  }

  private List<Case> casesOf(YamlValue holder) throws IOException {
    var cases = new ArrayList<Case>();
    for (YamlValue test : holder.get("cases").items()) {
      String label =
          FilenameUtils.getBaseName(test.get("input").text().orElse("").replace("\0", ""));
      cases.add(new Case(label, fileOf(test.get("input")), fileOf(test.get("output")), test));
    }
    return cases;
  }

  private Path fileOf(YamlValue setting) throws IOException {
    String name =
        setting.text().filter(text -> !text.equals("/dev/null")).map(EntryNames::clean).orElse("");
    Path file = data.get(name);
    if (file == null && !name.isEmpty()) {
      target.refuse(HydroReader.CONFIG, "import.file-missing", HydroReader.DATA + name);
    }
    return file == null ? target.textFile("") : file;
  }

  /** {@code 2-1.in} joins subtask 2, which is all or nothing. Plainly numbered tests add up. */
  private List<Subtask> byNames(List<Subtask> declared, boolean interactive) {
    var subtasks = new TreeMap<Integer, Subtask>();
    declared.forEach(subtask -> subtasks.put(subtask.id(), subtask));
    var candidates = new TreeMap<>(data);
    candidates.keySet().removeIf(name -> !NamedTests.mayBeTest(name));
    data.keySet().stream()
        .filter(name -> !candidates.containsKey(name))
        .forEach(name -> target.drop(HydroReader.DATA + name));
    var pairing = new FaultLog();
    for (DraftTest test : NamedTests.in(candidates, pairing)) {
      Matcher grouped = IN_A_SUBTASK.matcher(test.name());
      if (!NUMBERED.matcher(test.name()).matches() || (test.answer() == null && !interactive)) {
        target.drop(HydroReader.DATA + test.name());
      } else {
        boolean numbered = grouped.matches();
        subtasks
            .computeIfAbsent(
                numbered ? Integer.parseInt(grouped.group(1)) : 1,
                id ->
                    new Subtask(
                        id,
                        numbered ? Aggregation.MIN : Aggregation.SUM,
                        absent(),
                        new ArrayList<>()))
            .cases()
            .add(new Case(test.name(), test.input(), test.answer(), absent()));
      }
    }
    Stream.concat(pairing.findings().errors().stream(), pairing.findings().warnings().stream())
        .forEach(stray -> target.drop(HydroReader.DATA + stray.file()));
    return List.copyOf(subtasks.values());
  }

  /** Those with no score split what remains in whole points, and the last get the odd ones. */
  private static List<Double> share(double total, List<YamlValue> members) {
    long rest =
        (long)
            Math.max(
                0,
                total - members.stream().mapToDouble(member -> scoreOf(member).orElse(0.0)).sum());
    long sharing = members.stream().filter(member -> scoreOf(member).isEmpty()).count();
    var shares = new ArrayList<Double>();
    for (YamlValue member : members) {
      Optional<Double> own = scoreOf(member);
      long next = own.isPresent() ? 0 : rest / sharing--;
      rest -= next;
      shares.add(own.orElse((double) next));
    }
    return shares;
  }

  private static Optional<Double> scoreOf(YamlValue member) {
    return member.get("score").number(0, MAX_POINTS).filter(score -> score > 0);
  }

  /** Simpan has one of each limit for a whole problem. */
  private double limit(
      List<Subtask> subtasks, String key, Map<String, Double> units, double otherwise) {
    SortedSet<Double> limits = new TreeSet<>();
    for (Subtask subtask : subtasks) {
      for (Case test : subtask.cases()) {
        test.settings()
            .get(key)
            .or(subtask.settings().get(key))
            .or(config.get(key))
            .text()
            .ifPresentOrElse(
                text -> limits.add(amount(key, text, units).orElse(otherwise)),
                () -> limits.add(otherwise));
      }
    }
    if (limits.size() > 1) {
      target.refuse(
          HydroReader.CONFIG,
          "import.refused-limits-differ",
          key,
          Scheme.plain(limits.first()),
          Scheme.plain(limits.last()));
    }
    return limits.isEmpty() ? otherwise : limits.last();
  }

  private Optional<Double> amount(String key, String text, Map<String, Double> units) {
    Matcher written = AMOUNT.matcher(text.strip().toLowerCase(Locale.ROOT));
    Double unit = written.matches() ? units.get(written.group(2)) : null;
    Optional<Double> amount =
        unit == null
            ? Optional.empty()
            : YamlValue.decimal(written.group(1))
                .map(number -> Math.round(number * unit * 1000) / 1000.0);
    if (amount.isEmpty()) {
      target.refuse(HydroReader.CONFIG, "import.bad-limit", key, SafeText.of(text, 50));
    }
    return amount;
  }

  private YamlValue absent() {
    return config.get("");
  }
}
