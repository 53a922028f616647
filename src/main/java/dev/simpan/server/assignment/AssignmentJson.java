package dev.simpan.server.assignment;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.simpan.server.access.AssignmentKind;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.web.JsonBodies;
import dev.simpan.server.web.network.Networks;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An assignment in the API. What is read can be sent back as it is. */
public record AssignmentJson(
    String slug,
    String title,
    String kind,
    String description,
    Instant opensAt,
    Instant dueAt,
    @Nullable Instant lateUntil,
    double latePenaltyPercent,
    Map<String, OwnTimes> sections,
    String counts,
    List<String> languages,
    double weight,
    List<AssignmentTerms.ProblemPoints> problems,
    boolean lockdown,
    List<String> networks,
    boolean explanations,
    boolean answers,
    @Nullable Instant freezeAt,
    boolean publicScoreboard,
    boolean released,
    @JsonProperty("final") boolean finalised) {

  /** A learner gets their own times, and no section's or networks. */
  static AssignmentJson of(Assignment assignment, @Nullable LearnerTimes own) {
    AssignmentTerms terms = assignment.terms();
    ExamRules rules = terms.rules();
    return new AssignmentJson(
        assignment.slug(),
        terms.title(),
        rules.kind().id(),
        terms.description(),
        own == null ? terms.opensAt() : own.opensAt(),
        own == null ? terms.dueAt() : own.dueAt(),
        own == null || own.hasLateWindow() ? terms.lateUntil() : null,
        terms.latePenaltyPercent(),
        own == null ? terms.sections() : Map.of(),
        terms.counts().id(),
        terms.languages(),
        terms.weight(),
        terms.problems(),
        rules.lockdown(),
        own == null ? rules.networks().entries() : List.of(),
        rules.explanations(),
        rules.answers(),
        rules.freezeAt(),
        rules.publicScoreboard(),
        rules.released(),
        assignment.finalised());
  }

  /** In a list. A learner gets their own times. */
  public record Summary(String slug, String title, String kind, Instant opensAt, Instant dueAt) {
    static Summary of(Assignment assignment, @Nullable LearnerTimes own) {
      return new Summary(
          assignment.slug(),
          assignment.title(),
          assignment.kind().id(),
          own != null ? own.opensAt() : assignment.terms().opensAt(),
          own != null ? own.dueAt() : assignment.terms().dueAt());
    }
  }

  public record SentTimes(@Nullable String opensAt, @Nullable String dueAt) {}

  public record SentProblem(@Nullable String slug, @Nullable Double points) {}

  /** As it is sent. */
  @JsonIgnoreProperties({"slug", "final"})
  public record Sent(
      @Nullable String title,
      @Nullable String kind,
      @Nullable String description,
      @Nullable String opensAt,
      @Nullable String dueAt,
      @Nullable String lateUntil,
      @Nullable Double latePenaltyPercent,
      @Nullable Map<String, SentTimes> sections,
      @Nullable String counts,
      @Nullable List<String> languages,
      @Nullable Double weight,
      @Nullable List<SentProblem> problems,
      @Nullable Boolean lockdown,
      @Nullable List<String> networks,
      @Nullable Boolean explanations,
      @Nullable Boolean answers,
      @Nullable String freezeAt,
      @Nullable Boolean publicScoreboard,
      @Nullable Boolean released) {
    AssignmentTerms terms() {
      return new AssignmentTerms(
          JsonBodies.required(title, "title"),
          requireNonNullElse(description, ""),
          CourseFields.isoTime(opensAt, "opensAt"),
          CourseFields.isoTime(dueAt, "dueAt"),
          CourseFields.optionalIsoTime(lateUntil, "lateUntil"),
          requireNonNullElse(latePenaltyPercent, 0.0),
          sectionTimes(),
          counts == null ? CountingRule.BEST : CountingRule.named(counts),
          languages == null ? List.of() : languages.stream().map(String::valueOf).toList(),
          requireNonNullElse(weight, AssignmentTerms.USUAL_WEIGHT),
          JsonBodies.required(problems, "problems").stream()
              .map(problem -> JsonBodies.required(problem, "problems.slug"))
              .map(
                  problem ->
                      new AssignmentTerms.ProblemPoints(
                          JsonBodies.required(problem.slug(), "problems.slug"),
                          requireNonNullElse(problem.points(), AssignmentTerms.USUAL_POINTS)))
              .toList(),
          rules());
    }

    private ExamRules rules() {
      var usual =
          ExamRules.usual(kind == null ? AssignmentKind.HOMEWORK : AssignmentKind.named(kind));
      return new ExamRules(
          usual.kind(),
          requireNonNullElse(lockdown, usual.lockdown()),
          networks == null
              ? usual.networks()
              : new Networks(
                  networks.stream().map(entry -> String.valueOf(entry).strip()).toList()),
          requireNonNullElse(explanations, usual.explanations()),
          requireNonNullElse(answers, usual.answers()),
          CourseFields.optionalIsoTime(freezeAt, "freezeAt"),
          requireNonNullElse(publicScoreboard, usual.publicScoreboard()),
          requireNonNullElse(released, usual.released()));
    }

    private SortedMap<String, OwnTimes> sectionTimes() {
      var times = new TreeMap<String, OwnTimes>();
      requireNonNullElse(sections, Map.<String, SentTimes>of())
          .forEach(
              (name, sent) -> {
                String field = "sections." + CourseFields.quoted(name);
                SentTimes own = JsonBodies.required(sent, field + ".dueAt");
                times.put(
                    name,
                    new OwnTimes(
                        CourseFields.optionalIsoTime(own.opensAt(), field + ".opensAt"),
                        CourseFields.optionalIsoTime(own.dueAt(), field + ".dueAt")));
              });
      return times;
    }
  }
}
