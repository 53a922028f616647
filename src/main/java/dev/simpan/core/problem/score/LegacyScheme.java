package dev.simpan.core.problem.score;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The legacy format's groups, which are its folders at any depth.
 *
 * @param folders by their paths, of which {@link #ROOT} is the top. Only those that have settings
 * @param checkerScores whether the checker may write {@code score.txt}
 * @param minimised whether a lower score is better
 */
public record LegacyScheme(
    Map<String, LegacyGroup> folders,
    Optional<Path> grader,
    boolean checkerScores,
    boolean minimised)
    implements Scheme {
  public static final String ROOT = "data";
  public static final String SAMPLE = ROOT + "/sample";
  public static final String SECRET = ROOT + "/secret";

  public LegacyScheme {
    folders = Collections.unmodifiableMap(new TreeMap<>(folders));
  }

  public LegacyGroup at(String folder) {
    LegacyGroup own = folders.get(folder);
    return own != null ? own : folder.contains("/") ? at(parentOf(folder)) : LegacyGroup.DEFAULT;
  }

  /** The folder of each hidden test. One that was added later is in that of the last test. */
  public static UnaryOperator<String> foldersOf(List<String> hiddenTests) {
    Predicate<String> packaged = name -> name.startsWith("secret/");
    String last =
        hiddenTests.stream().filter(packaged).reduce("secret/", (earlier, later) -> later);
    return name -> parentOf(ROOT + "/" + (packaged.test(name) ? name : last));
  }

  public static String parentOf(String path) {
    return path.substring(0, path.lastIndexOf('/'));
  }

  /** A folder's name as a learner is told it. */
  public static String nameOf(String folder) {
    return folder.equals(SECRET) ? PointScheme.WHOLE : folder.substring(SECRET.length() + 1);
  }

  /** Each folder that holds tests becomes a group. */
  @Override
  public PointScheme asPoints(List<String> hiddenTests) {
    Map<String, List<String>> byFolder =
        hiddenTests.stream()
            .collect(
                Collectors.groupingBy(
                    foldersOf(hiddenTests), LinkedHashMap::new, Collectors.toList()));
    var groups = new ArrayList<PointGroup>();
    byFolder.forEach(
        (folder, tests) -> {
          LegacyGroup group = at(folder);
          double full =
              checkerScores
                  ? group.most()
                  : group.bounded(
                      group.scoreOf(tests.stream().mapToDouble(test -> group.acceptScore())));
          Aggregation aggregation =
              Aggregation.named(group.modeAmong(LegacyGroup.SCORE_MODES)).orElse(Aggregation.SUM);
          boolean whole = aggregation == Aggregation.MIN && !checkerScores;
          groups.add(
              new PointGroup(
                  nameOf(folder),
                  Math.max(0, full),
                  whole ? Aggregation.ALL : aggregation,
                  List.of(),
                  tests));
        });
    return groups.isEmpty() ? PointScheme.EQUAL_POINTS : PointScheme.of(groups, Map.of());
  }

  @Override
  public Map<String, Object> asSettings() {
    var testdata = new TreeMap<String, Object>();
    folders.forEach((folder, group) -> testdata.put(folder, group.asSettings()));
    return new TreeMap<>(
        Map.of(
            "testdata",
            testdata,
            "checker_scores",
            checkerScores,
            "objective",
            minimised ? "min" : "max"));
  }
}
