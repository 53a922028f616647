package dev.simpan.server.access;

import dev.simpan.server.database.Sql;
import dev.simpan.server.web.Refusal;
import dev.simpan.server.web.Viewer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a viewer's exams and contests keep from them at one moment, as conditions for the rules on
 * problems, submissions and courses. Each is {@code true} for nearly everyone.
 *
 * @param all those that have not ended, and the exams that are not released
 */
public record Sittings(Viewer viewer, Instant now, List<Sitting> all) {
  /** The exam that the viewer is locked into. Of several, the one that ends first. */
  public Optional<Sitting> lock() {
    return locks().findFirst();
  }

  /** Whether the viewer is sitting under lockdown, or outside the room. */
  boolean restrict() {
    return lock().isPresent() || with(Disclosure.ELSEWHERE).findAny().isPresent();
  }

  /** Whether the viewer may know of the assignment at all. */
  public boolean reaches(long assignmentId) {
    return lock().isEmpty() || locks().anyMatch(lock -> lock.assignmentId() == assignmentId);
  }

  String reachCourse(String column) {
    return whileLocked(column, locks().map(sitting -> sitting.course().id()));
  }

  /** It holds for public problems too, since a submission to one would count. */
  String reachProblem(String column) {
    return whileLocked(column, problemsOf(locks()))
        + " and "
        + isNone(column, problemsOf(with(Disclosure.ELSEWHERE)));
  }

  /** A condition on {@code work}, a submission or a run. Under lockdown it must be the exam's. */
  String reachWork(String problemColumn) {
    String sentInIt =
        locks()
            .map(
                lock ->
                    "%s and work.created_at >= '%s'"
                        .formatted(isAny(problemColumn, lock.problems().stream()), lock.opensAt()))
            .collect(Collectors.joining(" or "));
    return reachProblem(problemColumn)
        + (sentInIt.isEmpty()
            ? ""
            : " and work.account_id = %s and (%s)".formatted(Sql.bound(viewer.id()), sentInIt));
  }

  /** A condition on a row of {@code learner_time}: whether its problems may be read. */
  String showProblems(String row) {
    Stream<Long> withheld =
        Stream.concat(with(Disclosure.ELSEWHERE), with(Disclosure.CLOSED))
            .map(Sitting::assignmentId);
    return "%s.opens_at <= '%s' and %s"
        .formatted(row, now, isNone(row + ".assignment_id", withheld));
  }

  /** A condition: whether the problem is in an exam that has closed. */
  String haveClosed(String column) {
    return isAny(column, problemsOf(with(Disclosure.CLOSED)));
  }

  /** For a learner to whom it opens then. */
  public Disclosure disclosure(long assignmentId, Instant opensAt) {
    return now.isBefore(opensAt)
        ? Disclosure.UPCOMING
        : all.stream()
            .filter(sitting -> sitting.assignmentId() == assignmentId)
            .findFirst()
            .map(Sitting::disclosure)
            .orElse(Disclosure.OPEN);
  }

  /** Names the likely cause of what is not found. It tells nothing of whether that exists. */
  public Refusal explain(Refusal notFound) {
    return with(Disclosure.ELSEWHERE)
        .findFirst()
        .map(barred -> Refusal.notFound("exam.elsewhere", barred.title(), viewer.place().address()))
        .or(() -> lock().map(lock -> Refusal.notFound("exam.locked", lock.title())))
        .orElse(notFound);
  }

  private Stream<Sitting> locks() {
    return all.stream().filter(Sitting::locks);
  }

  private Stream<Sitting> with(Disclosure disclosure) {
    return all.stream().filter(sitting -> sitting.disclosure() == disclosure);
  }

  private String whileLocked(String column, Stream<Long> ids) {
    return lock().isPresent() ? isAny(column, ids) : "true";
  }

  private static Stream<Long> problemsOf(Stream<Sitting> sittings) {
    return sittings.flatMap(sitting -> sitting.problems().stream());
  }

  private static String isAny(String column, Stream<Long> ids) {
    String array = Sql.ids(ids);
    return array.equals("{}") ? "false" : "%s = any('%s')".formatted(column, array);
  }

  private static String isNone(String column, Stream<Long> ids) {
    return "not " + isAny(column, ids);
  }
}
