package dev.simpan.core.problem.export;

import static java.util.Objects.requireNonNull;

import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.score.LegacyScheme;
import dev.simpan.core.problem.score.PointGroup;
import dev.simpan.core.problem.score.PointScheme;
import dev.simpan.core.problem.score.Scheme;
import dev.simpan.core.problem.score.Scoring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts tests into their groups' folders, under names whose lexicographic order is their order. */
final class TestLayout {
  private static final int MAX_NAME_LENGTH = 70;
  private static final String RESERVED = "(?!test_group$|testdata$)";

  private final ExportForm form;
  private final Map<String, List<TestCase>> folders = new LinkedHashMap<>();
  private final Map<String, String> names = new HashMap<>();
  private final Scoring scoring;

  TestLayout(Problem problem, ExportForm form) {
    this.form = form;
    List<TestCase> hidden = problem.tests().stream().filter(test -> !test.sample()).toList();
    Scoring before = problem.definition().scoring();
    place("sample", problem.samples());
    Optional<Scheme> scheme = before.scheme();
    if (scheme.orElse(null) instanceof PointScheme points) {
      scheme = Optional.of(placeGroups(points, hidden));
    } else if (scheme.isPresent()) {
      var folderOf = LegacyScheme.foldersOf(hidden.stream().map(TestCase::name).toList());
      hidden.stream()
          .collect(
              Collectors.groupingBy(
                  test -> folderOf.apply(test.name()), LinkedHashMap::new, Collectors.toList()))
          .forEach(
              (folder, tests) -> place(folder.substring(LegacyScheme.ROOT.length() + 1), tests));
    } else {
      place("secret", hidden);
    }
    this.scoring =
        new Scoring(
            scheme,
            before.unjudgedSamples().stream()
                .filter(names::containsKey)
                .map(names::get)
                .collect(Collectors.toSet()));
  }

  /** By their paths below {@code data}. None is empty. */
  Map<String, List<TestCase>> folders() {
    return folders;
  }

  String nameOf(TestCase test) {
    return requireNonNull(names.get(test.name()));
  }

  List<String> hiddenNames() {
    return folders.values().stream()
        .flatMap(List::stream)
        .filter(test -> !test.sample())
        .map(this::nameOf)
        .toList();
  }

  /** For the new names. */
  Scoring scoring() {
    return scoring;
  }

  private PointScheme placeGroups(PointScheme points, List<TestCase> hidden) {
    List<List<TestCase>> members = points.split(hidden, TestCase::name);
    List<String> folderNames = inOrder(points.groups().stream().map(PointGroup::name).toList(), "");
    boolean whole = folderNames.equals(List.of(PointScheme.WHOLE));
    var groups = new ArrayList<PointGroup>();
    var left = new HashSet<String>();
    for (int index = 0; index < members.size(); index++) {
      PointGroup group = points.groups().get(index);
      String folder = whole ? "secret" : "secret/" + folderNames.get(index);
      place(folder, members.get(index));
      if (members.get(index).isEmpty() && !hidden.isEmpty()) {
        left.add(group.name());
      } else {
        groups.add(
            new PointGroup(
                group.name(),
                group.points(),
                group.aggregation(),
                group.requires().stream().filter(name -> !left.contains(name)).toList(),
                List.of(folder + "/")));
      }
    }
    var testPoints = new HashMap<String, Double>();
    hidden.stream()
        .filter(test -> points.testPoints().containsKey(test.name()))
        .forEach(test -> testPoints.put(nameOf(test), points.testPoints().get(test.name())));
    return new PointScheme(groups, points.total(), points.max(), testPoints);
  }

  private void place(String folder, List<TestCase> tests) {
    if (!tests.isEmpty()) {
      folders.put(folder, tests);
      String prefix = folder.contains("/") ? "^secret/.*/" : "^(sample|secret)/";
      Iterator<String> own =
          inOrder(tests.stream().map(test -> test.name().replaceFirst(prefix, "")).toList(), ".in")
              .iterator();
      tests.forEach(test -> names.put(test.name(), folder + "/" + own.next()));
    }
  }

  /**
   * The names themselves if they will do, and otherwise numbered ones. Old tools read only ASCII.
   */
  private List<String> inOrder(List<String> given, String ending) {
    boolean ascii = form == ExportForm.LEGACY;
    Pattern allowed =
        Pattern.compile(
            RESERVED
                + (ascii
                    ? "[A-Za-z0-9]([\\w-]*[A-Za-z0-9])?"
                    : "(\\w[\\w-]*|(?U)\\w[\\w-]{0,59})"));
    if (given.stream().allMatch(allowed.asMatchPredicate())
        && isAscending(given, ending.isEmpty() ? "/" : ending)) {
      return given;
    }
    String format = "%0" + String.valueOf(given.size()).length() + "d";
    var numbered = new ArrayList<String>();
    for (String name : given) {
      String plain =
          ("-" + name)
              .replaceAll(ascii ? "[^A-Za-z0-9]+" : "[^\\w\\p{IsHangul}\\p{IsLatin}]+", "-");
      numbered.add(
          format.formatted(numbered.size() + 1)
              + plain
                  .substring(0, Math.min(plain.length(), MAX_NAME_LENGTH))
                  .replaceFirst("-$", ""));
    }
    return numbered;
  }

  /** Some judges sort the names with their ending, and some without. */
  private static boolean isAscending(List<String> sorted, String ending) {
    for (int i = 1; i < sorted.size(); i++) {
      String before = sorted.get(i - 1);
      String after = sorted.get(i);
      if (before.compareTo(after) >= 0 || (before + ending).compareTo(after + ending) >= 0) {
        return false;
      }
    }
    return true;
  }
}
