package dev.simpan.server.assignment;

import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.server.access.Course;
import dev.simpan.server.course.Points;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a save has changed, for the course's history. */
final class TermChanges {
  private TermChanges() {}

  /** With a line for each value. Empty if nothing has changed. */
  static Optional<Message> between(
      Course course, Optional<AssignmentTerms> before, AssignmentTerms after) {
    Map<Message, String> old = before.map(terms -> values(course, terms)).orElse(Map.of());
    Map<Message, String> now = values(course, after);
    var lines = new ArrayList<Message>();
    for (Message label :
        Stream.concat(now.keySet().stream(), old.keySet().stream()).distinct().toList()) {
      if (!Objects.equals(old.get(label), now.get(label))) {
        String from = before.isEmpty() ? "" : old.getOrDefault(label, "–") + " → ";
        lines.add(label.within("history.value", from + now.getOrDefault(label, "–")));
      }
    }
    if (before.filter(terms -> !terms.description().equals(after.description())).isPresent()) {
      lines.add(Message.of("assignment.description"));
    }
    Function<UiLanguage, String> said =
        uiLanguage ->
            lines.stream().map(line -> "\n· " + uiLanguage.say(line)).collect(Collectors.joining());
    return Optional.of(
            Message.bilingual(said.apply(UiLanguage.ENGLISH), said.apply(UiLanguage.KOREAN)))
        .filter(unused -> !lines.isEmpty())
        .map(
            all ->
                all.within(
                    before.isEmpty() ? "history.assignment-made" : "history.assignment-changed",
                    after.title()));
  }

  /** By their labels, without those that are not set. */
  private static Map<Message, String> values(Course course, AssignmentTerms terms) {
    var values = new LinkedHashMap<Message, String>();
    values.put(Message.of("assignment.title"), terms.title());
    values.put(Message.of("assignment.opens"), course.recorded(terms.opensAt()));
    values.put(Message.of("assignment.due"), course.recorded(terms.dueAt()));
    values.put(Message.of("assignment.late-until"), course.recorded(terms.lateUntil()));
    values.put(
        Message.of("assignment.penalty"),
        terms.lateUntil() == null ? "" : Points.text(terms.latePenaltyPercent()));
    terms
        .sections()
        .forEach(
            (section, times) -> {
              values.put(
                  Message.of("history.section-opens", section), course.recorded(times.opensAt()));
              values.put(
                  Message.of("history.section-due", section), course.recorded(times.dueAt()));
            });
    values.put(Message.of("assignment.counts"), terms.counts().id());
    values.put(Message.of("assignment.languages"), terms.languageNames());
    values.put(Message.of("assignment.weight"), Points.text(terms.weight()));
    values.put(
        Message.of("assignment.problems"),
        terms.problems().stream()
            .map(problem -> problem.slug() + " (" + Points.text(problem.points()) + ")")
            .collect(Collectors.joining(", ")));
    ExamRules rules = terms.rules();
    if (!rules.kind().isHomework()) {
      values.put(Message.of("assignment.kind"), rules.kind().id());
      values.put(Message.of("exam.lockdown"), tick(rules.lockdown()));
      values.put(Message.of("exam.networks"), String.join(", ", rules.networks().entries()));
      values.put(Message.of("exam.explanations"), tick(rules.explanations()));
      values.put(Message.of("exam.answers"), tick(rules.answers()));
      values.put(Message.of("exam.freeze-at"), course.recorded(rules.freezeAt()));
      values.put(Message.of("exam.public-board"), tick(rules.publicScoreboard()));
      values.put(Message.of("exam.released"), tick(rules.released()));
    }
    values.values().removeIf(String::isEmpty);
    return values;
  }

  private static String tick(boolean on) {
    return on ? "✓" : "";
  }
}
