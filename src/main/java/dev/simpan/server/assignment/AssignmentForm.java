package dev.simpan.server.assignment;

import dev.simpan.core.text.Message;
import dev.simpan.server.access.AssignmentKind;
import dev.simpan.server.access.Course;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.course.Points;
import dev.simpan.server.web.Refusal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An assignment as text in the fields of its form, on the way there or back. */
public record AssignmentForm(Map<String, List<String>> fields) {
  private static final int SPARE_ROWS = 3;

  public record ProblemRow(String slug, String points) {}

  public record SectionRow(String name, String opensAt, String dueAt) {}

  /**
   * Homework opens now, and is due at the end of the same day next week. The others are a week
   * ahead, so that none begins because its times were overlooked.
   */
  static AssignmentTerms usualTerms(AssignmentKind kind, Instant now, ZoneId zone) {
    LocalDate nextWeek = LocalDate.ofInstant(now, zone).plusWeeks(1);
    return new AssignmentTerms(
        "",
        "",
        kind.isHomework()
            ? now.truncatedTo(ChronoUnit.MINUTES)
            : nextWeek.atTime(10, 0).atZone(zone).toInstant(),
        (kind.isHomework() ? nextWeek.atTime(23, 59, 59) : nextWeek.atTime(12, 0))
            .atZone(zone)
            .toInstant(),
        null,
        0,
        new TreeMap<>(),
        CountingRule.BEST,
        List.of(),
        AssignmentTerms.USUAL_WEIGHT,
        List.of(),
        ExamRules.usual(kind));
  }

  /** With a row for each of the course's sections, and a few to spare. */
  static AssignmentForm of(AssignmentTerms terms, Course course, List<String> sections) {
    var form = new AssignmentForm(new HashMap<>());
    form.add("title", terms.title());
    form.add("description", terms.description());
    form.add("opensAt", course.typed(terms.opensAt()));
    form.add("dueAt", course.typed(terms.dueAt()));
    form.add("lateUntil", course.typed(terms.lateUntil()));
    form.add("penalty", Points.text(terms.latePenaltyPercent()));
    form.add("counts", terms.counts().id());
    form.add("weight", Points.text(terms.weight()));
    terms.languages().forEach(language -> form.add("language", language));
    form.add(terms.rules(), course);
    var spare = new AssignmentTerms.ProblemPoints("", AssignmentTerms.USUAL_POINTS);
    Stream.concat(terms.problems().stream(), Collections.nCopies(SPARE_ROWS, spare).stream())
        .forEach(
            problem -> {
              form.add("problem", problem.slug());
              form.add("points", Points.text(problem.points()));
            });
    Stream.of(
            sections.stream().limit(AssignmentTerms.MAX_SECTIONS),
            terms.sections().keySet().stream(),
            Stream.of(""))
        .flatMap(names -> names)
        .distinct()
        .forEach(
            name -> {
              OwnTimes times = terms.sections().getOrDefault(name, OwnTimes.NONE);
              form.add("section", name);
              form.add("sectionOpensAt", course.typed(times.opensAt()));
              form.add("sectionDueAt", course.typed(times.dueAt()));
            });
    return form;
  }

  public String text(String field) {
    return text(field, 0);
  }

  public AssignmentKind kind() {
    return text("kind").isEmpty() ? AssignmentKind.HOMEWORK : AssignmentKind.named(text("kind"));
  }

  public boolean ticked(String field) {
    return !text(field).isEmpty();
  }

  public boolean allows(String language) {
    return all("language").contains(language);
  }

  public List<ProblemRow> problems() {
    return rows("problem")
        .mapToObj(row -> new ProblemRow(text("problem", row), text("points", row)))
        .toList();
  }

  public List<SectionRow> sections() {
    return rows("section")
        .mapToObj(
            row ->
                new SectionRow(
                    text("section", row), text("sectionOpensAt", row), text("sectionDueAt", row)))
        .toList();
  }

  public boolean hasSectionTimes() {
    return sections().stream().anyMatch(row -> !(row.opensAt() + row.dueAt()).isBlank());
  }

  /** A release has a button of its own, and no field here. */
  AssignmentTerms terms(ZoneId zone) {
    return new AssignmentTerms(
        text("title"),
        text("description"),
        CourseFields.requiredLocalTime(text("opensAt"), zone, Message.of("assignment.opens")),
        CourseFields.requiredLocalTime(text("dueAt"), zone, Message.of("assignment.due")),
        CourseFields.localTime(text("lateUntil"), zone, Message.of("assignment.late-until")),
        number(text("penalty"), 0, Message.of("assignment.penalty")),
        sectionTimes(zone),
        CountingRule.named(text("counts")),
        all("language"),
        number(text("weight"), AssignmentTerms.USUAL_WEIGHT, Message.of("assignment.weight")),
        problems().stream()
            .filter(row -> !row.slug().isBlank())
            .map(
                row ->
                    new AssignmentTerms.ProblemPoints(
                        row.slug(),
                        number(
                            row.points(),
                            AssignmentTerms.USUAL_POINTS,
                            Message.of("assignment.points-of", CourseFields.quoted(row.slug())))))
            .toList(),
        kind().isHomework() ? ExamRules.usual(kind()) : rules(zone));
  }

  private ExamRules rules(ZoneId zone) {
    return new ExamRules(
        kind(),
        ticked("lockdown"),
        ExamRules.networksOf(text("networks")),
        ticked("explanations"),
        ticked("answers"),
        CourseFields.localTime(text("freezeAt"), zone, Message.of("exam.freeze-at")),
        ticked("publicScoreboard"),
        /* released= */ false);
  }

  private SortedMap<String, OwnTimes> sectionTimes(ZoneId zone) {
    var times = new TreeMap<String, OwnTimes>();
    for (SectionRow row : sections()) {
      Message label = Message.of("assignment.times-of", CourseFields.quoted(row.name()));
      var own =
          new OwnTimes(
              CourseFields.localTime(row.opensAt(), zone, label),
              CourseFields.localTime(row.dueAt(), zone, label));
      if (!own.equals(OwnTimes.NONE) && times.put(row.name(), own) != null) {
        throw Refusal.invalid("assignment.section-twice", CourseFields.quoted(row.name()));
      }
    }
    return times;
  }

  private static double number(String text, double usual, Message label) {
    return text.isBlank() ? usual : CourseFields.number(text, label);
  }

  private IntStream rows(String field) {
    return IntStream.range(0, all(field).size());
  }

  private String text(String field, int row) {
    return row < all(field).size() ? all(field).get(row) : "";
  }

  private List<String> all(String field) {
    return fields.getOrDefault(field, List.of());
  }

  private void add(ExamRules rules, Course course) {
    add("kind", rules.kind().id());
    add("networks", String.join("\n", rules.networks().entries()));
    add("freezeAt", course.typed(rules.freezeAt()));
    Map.of(
            "lockdown",
            rules.lockdown(),
            "explanations",
            rules.explanations(),
            "answers",
            rules.answers(),
            "publicScoreboard",
            rules.publicScoreboard())
        .forEach((field, on) -> add(field, on ? "on" : ""));
  }

  private void add(String field, String text) {
    fields.computeIfAbsent(field, name -> new ArrayList<>()).add(text);
  }
}
