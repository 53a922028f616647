package dev.simpan.server.assignment;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.course.CourseFields;
import dev.simpan.server.web.Refusal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a teacher decides about an assignment.
 *
 * @param latePenaltyPercent for each day begun after a learner's own deadline
 * @param languages the ids of those that count, or none for all
 */
public record AssignmentTerms(
    String title,
    String description,
    Instant opensAt,
    Instant dueAt,
    @Nullable Instant lateUntil,
    double latePenaltyPercent,
    SortedMap<String, OwnTimes> sections,
    CountingRule counts,
    List<String> languages,
    double weight,
    List<ProblemPoints> problems,
    ExamRules rules) {
  static final int MAX_PROBLEMS = 50;
  static final int MAX_SECTIONS = 100;
  static final double USUAL_POINTS = 100;
  static final double USUAL_WEIGHT = 1;
  private static final int MAX_DESCRIPTION_LENGTH = 20_000;
  private static final double MAX_POINTS = 100_000;

  public record ProblemPoints(String slug, double points) {}

  /** The same, made tidy, or a refusal that names the first fault. */
  AssignmentTerms checked() {
    if (times().endsBeforeItStarts()) {
      throw Refusal.invalid("assignment.due-before-start");
    }
    if (lateUntil != null && !rules.kind().isHomework()) {
      throw Refusal.invalid("exam.no-late-work");
    }
    if (lateUntil != null && lateUntil.isBefore(dueAt)) {
      throw Refusal.invalid("assignment.late-before-due");
    }
    return new AssignmentTerms(
        CourseFields.title(title),
        CourseFields.prose(
            description, MAX_DESCRIPTION_LENGTH, Message.of("assignment.description")),
        opensAt,
        dueAt,
        lateUntil,
        CourseFields.upTo(100, latePenaltyPercent, Message.of("assignment.penalty")),
        checkedSections(),
        counts,
        checkedLanguages(),
        CourseFields.upTo(MAX_POINTS, weight, Message.of("assignment.weight")),
        checkedProblems(),
        rules.checked());
  }

  /** Keeps their release, unless another start or freeze makes this a new occasion. */
  AssignmentTerms replacing(AssignmentTerms old) {
    Function<AssignmentTerms, List<Instant>> occasion =
        terms ->
            Stream.concat(Stream.of(terms.opensAt), Stream.ofNullable(terms.rules.freezeAt()))
                .map(time -> time.truncatedTo(ChronoUnit.SECONDS))
                .toList();
    boolean released = old.rules.released() && occasion.apply(old).equals(occasion.apply(this));
    return with(description, problems, rules.with(rules.freezeAt(), released));
  }

  /** The same, with another description, problems and rules. */
  AssignmentTerms with(String newDescription, List<ProblemPoints> newProblems, ExamRules newRules) {
    return new AssignmentTerms(
        title,
        newDescription,
        opensAt,
        dueAt,
        lateUntil,
        latePenaltyPercent,
        sections,
        counts,
        languages,
        weight,
        newProblems,
        newRules);
  }

  OwnTimes times() {
    return new OwnTimes(opensAt, dueAt);
  }

  OwnTimes timesOf(String section) {
    return sections.getOrDefault(section, OwnTimes.NONE).over(times());
  }

  /** When the first section begins. */
  public Instant firstOpening() {
    return sections.values().stream()
        .map(times -> requireNonNullElse(times.opensAt(), opensAt))
        .reduce(opensAt, (first, other) -> other.isBefore(first) ? other : first);
  }

  /**
   * Not released, and with every time at the same hour of a later day, also across a change of the
   * clocks.
   */
  AssignmentTerms movedBy(long days, ZoneId zone) {
    UnaryOperator<Instant> move = time -> time.atZone(zone).plusDays(days).toInstant();
    var moved = new TreeMap<>(sections);
    moved.replaceAll(
        (section, times) ->
            new OwnTimes(
                times.opensAt() == null ? null : move.apply(times.opensAt()),
                times.dueAt() == null ? null : move.apply(times.dueAt())));
    return new AssignmentTerms(
        title,
        description,
        move.apply(opensAt),
        move.apply(dueAt),
        lateUntil == null ? null : move.apply(lateUntil),
        latePenaltyPercent,
        moved,
        counts,
        languages,
        weight,
        problems,
        rules.with(
            Optional.ofNullable(rules.freezeAt()).map(move).orElse(null), /* isReleased= */ false));
  }

  /** Their names, or the empty string where all count. */
  public String languageNames() {
    return languages.stream()
        .map(id -> Languages.byId(id).map(Language::name).orElse(id))
        .collect(Collectors.joining(", "));
  }

  private SortedMap<String, OwnTimes> checkedSections() {
    if (sections.size() > MAX_SECTIONS) {
      throw Refusal.invalid("assignment.too-many-sections", MAX_SECTIONS);
    }
    var checked = new TreeMap<String, OwnTimes>();
    sections.forEach(
        (typed, times) -> {
          String name = AccountNames.label(typed);
          if (name.isEmpty()) {
            throw Refusal.invalid("assignment.section-unnamed");
          }
          if (timesOf(typed).endsBeforeItStarts()) {
            throw Refusal.invalid("assignment.section-due-before-start", name);
          }
          if (checked.put(name, times) != null) {
            throw Refusal.invalid("assignment.section-twice", name);
          }
        });
    checked.values().removeIf(OwnTimes.NONE::equals);
    return checked;
  }

  private List<String> checkedLanguages() {
    List<String> known = Languages.all().stream().map(Language::id).toList();
    List<String> wanted =
        languages.stream().map(id -> id.strip().toLowerCase(Locale.ROOT)).toList();
    for (String id : wanted) {
      if (!known.contains(id)) {
        throw Refusal.invalid(
            "submission.unknown-language", CourseFields.quoted(id), String.join(", ", known));
      }
    }
    return known.stream().filter(wanted::contains).toList();
  }

  private List<ProblemPoints> checkedProblems() {
    if (problems.size() > MAX_PROBLEMS) {
      throw Refusal.invalid("assignment.too-many-problems", MAX_PROBLEMS);
    }
    var checked = new LinkedHashMap<String, ProblemPoints>();
    for (ProblemPoints problem : problems) {
      String slug = SafeText.of(problem.slug()).strip().toLowerCase(Locale.ROOT);
      Message label = Message.of("assignment.points-of", CourseFields.quoted(slug));
      if (checked.put(
              slug, new ProblemPoints(slug, CourseFields.upTo(MAX_POINTS, problem.points(), label)))
          != null) {
        throw Refusal.invalid("assignment.problem-twice", CourseFields.quoted(slug));
      }
    }
    return List.copyOf(checked.values());
  }
}
