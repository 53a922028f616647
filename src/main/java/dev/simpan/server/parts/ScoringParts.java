package dev.simpan.server.parts;

import dev.simpan.core.problem.edit.ScoringChoice;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.score.Aggregation;
import dev.simpan.core.problem.score.PointGroup;
import dev.simpan.core.problem.score.Scheme;
import dev.simpan.core.problem.score.Scoring;
import dev.simpan.core.problem.yaml.YamlValue;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A problem's scoring as parts, and back. A group's parts are named by its number. */
public final class ScoringParts {
  public static final List<Part.Kind> OF_A_GROUP =
      List.of(
          Part.Kind.GROUP_NAME,
          Part.Kind.GROUP_POINTS,
          Part.Kind.GROUP_RULE,
          Part.Kind.GROUP_REQUIRES);
  private static final int MAX_POINTS = 1_000_000_000;
  private static final int MAX_NAME_BYTES = 200;

  private final ProblemParts parts;
  private final List<String> numbers;
  private final Map<String, String> numbersByHash = new HashMap<>();

  public ScoringParts(ProblemParts parts) {
    this.parts = parts;
    this.numbers =
        OF_A_GROUP.stream()
            .flatMap(parts::named)
            .map(Part::name)
            .filter(name -> name.matches("[1-9]\\d{0,5}"))
            .distinct()
            .sorted(Comparator.comparingInt(Integer::parseInt))
            .limit(ScoringChoice.MAX_GROUPS)
            .toList();
    numbers.forEach(number -> numbersByHash.put(ProblemParts.hashOf(number), number));
  }

  static void put(Scoring scoring, List<String> hiddenTests, ProblemParts parts) {
    parts.putText(
        Part.Kind.SCORING.only(),
        PartsReader.wordOf(ScoringChoice.of(scoring, hiddenTests).mode()));
    int count = 0;
    for (PointGroup group : ScoringChoice.nearestGroups(scoring, hiddenTests)) {
      String number = Integer.toString(++count);
      parts.putText(Part.Kind.GROUP_NAME.of(number), group.name());
      parts.putText(Part.Kind.GROUP_POINTS.of(number), Scheme.plain(group.points()));
      parts.putText(Part.Kind.GROUP_RULE.of(number), group.aggregation().word());
      parts.putText(Part.Kind.GROUP_REQUIRES.of(number), String.join(", ", group.requires()));
      group.tests().forEach(test -> parts.putText(Part.Kind.GROUP.of(test), number));
    }
  }

  public ScoringChoice.Mode mode() {
    String word = parts.text(Part.Kind.SCORING.only());
    return Stream.of(ScoringChoice.Mode.values())
        .filter(mode -> PartsReader.wordOf(mode).equals(word))
        .findAny()
        .orElse(ScoringChoice.Mode.NONE);
  }

  /** Of its groups, in order. */
  public List<String> numbers() {
    return numbers;
  }

  public String nameOf(String number) {
    String name =
        SafeText.of(
            parts.text(Part.Kind.GROUP_NAME.of(number)).replaceAll("[\\s,]+", " ").strip(),
            MAX_NAME_BYTES);
    return name.isEmpty() ? number : name;
  }

  /** The number of a hidden test's group. One that was put in none is in the last. */
  public Optional<String> groupOf(String test) {
    return Optional.ofNullable(numbersByHash.get(parts.hash(Part.Kind.GROUP.of(test))))
        .or(() -> numbers.stream().reduce((earlier, later) -> later));
  }

  ScoringChoice choice(FaultLog log) {
    if (mode() != ScoringChoice.Mode.GROUPS) {
      return new ScoringChoice(mode(), List.of());
    }
    if (numbers.isEmpty()) {
      log.error("", Message.of("edit.no-groups"));
      return new ScoringChoice(ScoringChoice.Mode.NONE, List.of());
    }
    Map<String, List<String>> members =
        parts.hiddenTests().stream()
            .collect(Collectors.groupingBy(test -> groupOf(test).orElseThrow()));
    return new ScoringChoice(
        mode(),
        numbers.stream()
            .map(number -> group(number, members.getOrDefault(number, List.of()), log))
            .toList());
  }

  private PointGroup group(String number, List<String> tests, FaultLog log) {
    String typed =
        parts
            .text(Part.Kind.GROUP_POINTS.of(number))
            .strip()
            .replaceFirst("(?i)\\s*(점|points?|pts?)$", "");
    Optional<Double> points =
        YamlValue.decimal(typed.replaceFirst(",(?=\\d{1,2}$)", "."))
            .filter(value -> value >= 0 && value <= MAX_POINTS);
    if (points.isEmpty()) {
      log.error("", Message.of("edit.bad-points", nameOf(number)));
    }
    List<String> requires =
        Stream.of(parts.text(Part.Kind.GROUP_REQUIRES.of(number)).split(","))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .toList();
    return new PointGroup(
        nameOf(number),
        points.orElse(0.0),
        Aggregation.named(parts.text(Part.Kind.GROUP_RULE.of(number))).orElse(Aggregation.ALL),
        requires,
        tests);
  }
}
