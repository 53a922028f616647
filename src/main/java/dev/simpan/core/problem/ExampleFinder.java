package dev.simpan.core.problem;

import static dev.simpan.core.problem.PackageLayout.children;

import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.yaml.YamlValue;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.PatternSyntaxException;

/**
 * Finds a package's example submissions, and which of them a derived time limit must leave room
 * for.
 */
final class ExampleFinder {
  private static final String USE = "use_for_time_limit";
  private static final Set<String> KEYS = Set.of(USE, "authors", "model_solution", "score");
  private static final Set<ExpectedVerdict> NEVER_TOO_SLOW =
      Set.of(
          ExpectedVerdict.ACCEPTED, ExpectedVerdict.WRONG_ANSWER, ExpectedVerdict.RUN_TIME_ERROR);

  /** Matching takes a name's length to the power of this. */
  private static final int MAX_STARS = 3;

  private ExampleFinder() {}

  static List<ExampleSubmission> find(Path folder, boolean legacy, FaultLog log) {
    var choices = choices(folder, log);
    var scores = scores(folder, log);
    var examples = new ArrayList<ExampleSubmission>();
    for (var verdictFolder : children(folder.resolve(PackageLayout.SUBMISSIONS))) {
      var verdict = verdictFolder.getFileName();
      var promise = ExpectedVerdict.ofFolder(verdict.toString());
      for (var path : children(verdictFolder)) {
        Path name = verdict.resolve(path.getFileName());
        boolean timed =
            legacy ? promise == ExpectedVerdict.ACCEPTED : NEVER_TOO_SLOW.contains(promise);
        for (var choice : choices.entrySet()) {
          if (choice.getKey().matches(name) || choice.getKey().matches(verdict)) {
            timed = choice.getValue();
          }
        }
        List<Double> score =
            scores.entrySet().stream()
                .filter(stated -> stated.getKey().matches(name) || stated.getKey().matches(verdict))
                .map(Map.Entry::getValue)
                .reduce(List.of(), (earlier, later) -> later);
        examples.add(new ExampleSubmission(name.toString(), path, promise, timed, score));
      }
    }
    return examples;
  }

  private static Map<PathMatcher, Boolean> choices(Path folder, FaultLog log) {
    String file = PackageLayout.SUBMISSIONS_YAML;
    var choices = new LinkedHashMap<PathMatcher, Boolean>();
    for (var entry : YamlValue.read(folder.resolve(file), file, log).entries().entrySet()) {
      var rules = entry.getValue();
      rules.warnOfKeysOtherThan(KEYS, "package.key-ignored");
      String use = rules.get(USE).text().orElse("").toLowerCase(Locale.ROOT);
      var glob = glob(entry.getKey());
      if (glob.isPresent() && (use.equals("false") || use.equals("lower"))) {
        choices.put(glob.get(), use.equals("lower"));
      } else if (!use.isEmpty() && !use.equals("true")) {
        rules.get(USE).warn("package.key-ignored");
      }
    }
    return choices;
  }

  private static Map<PathMatcher, List<Double>> scores(Path folder, FaultLog log) {
    String file = PackageLayout.SUBMISSIONS_YAML;
    var scores = new LinkedHashMap<PathMatcher, List<Double>>();
    YamlValue.read(folder.resolve(file), file, log)
        .entries()
        .forEach(
            (pattern, rules) -> {
              List<Double> bounds =
                  rules.get("score").words().stream()
                      .flatMap(word -> YamlValue.decimal(word).stream())
                      .toList();
              glob(pattern)
                  .filter(unused -> !bounds.isEmpty())
                  .ifPresent(glob -> scores.put(glob, bounds));
            });
    return scores;
  }

  private static Optional<PathMatcher> glob(String pattern) {
    try {
      return Optional.of(pattern)
          .filter(text -> text.chars().filter(letter -> letter == '*').count() <= MAX_STARS)
          .map(text -> FileSystems.getDefault().getPathMatcher("glob:" + text));
    } catch (PatternSyntaxException e) {
      return Optional.empty();
    }
  }
}
