package dev.simpan.core.problem.load;

import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.score.PointScheme;
import dev.simpan.core.problem.score.Scoring;
import dev.simpan.core.text.Message;
import java.util.List;
import java.util.stream.IntStream;

/** Holds a scheme's groups against the tests that there are. */
public final class GroupCheck {
  private GroupCheck() {}

  static void report(Scoring scoring, List<TestCase> tests, FaultLog log) {
    List<String> hidden =
        tests.stream().filter(test -> !test.sample()).map(TestCase::name).toList();
    warnOfEmptyGroups(scoring, hidden, log);
    if (scoring.scheme().orElse(null) instanceof PointScheme points && points.groups().size() > 1) {
      List<String> listed =
          points.groups().stream().flatMap(group -> group.tests().stream()).toList();
      int last = points.groups().size() - 1;
      boolean takesTheRest = points.groups().get(last).tests().isEmpty();
      points.split(hidden, name -> name).get(last).stream()
          .filter(
              name ->
                  !takesTheRest
                      && listed.stream()
                          .noneMatch(
                              entry ->
                                  entry.endsWith("/")
                                      ? name.startsWith(entry)
                                      : name.equals(entry)))
          .findFirst()
          .ifPresent(
              name ->
                  log.warn(
                      "data/" + name,
                      Message.of("score.in-no-group", points.groups().get(last).name())));
    }
  }

  public static void warnOfEmptyGroups(Scoring scoring, List<String> hiddenTests, FaultLog log) {
    if (scoring.scheme().orElse(null) instanceof PointScheme points && !hiddenTests.isEmpty()) {
      List<List<String>> members = points.split(hiddenTests, name -> name);
      IntStream.range(0, members.size())
          .filter(index -> members.get(index).isEmpty())
          .forEach(
              index ->
                  log.warn("", Message.of("score.group-empty", points.groups().get(index).name())));
    }
  }
}
