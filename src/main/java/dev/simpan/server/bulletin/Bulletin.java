package dev.simpan.server.bulletin;

import dev.simpan.server.access.Seat;
import dev.simpan.server.access.Sitting;
import dev.simpan.server.access.Sittings;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a course's member is told on top of every page: the clocks of their exams and contests,
 * announcements and answers that they have not read, and questions that wait for them.
 */
public record Bulletin(
    List<Seat> seats,
    Sittings sittings,
    List<Clarifications.Unread> unread,
    List<Clarifications.Backlog> backlog) {
  /** So that a lockdown takes nobody's page away unannounced. */
  private static final Duration WARNING = Duration.ofHours(1);

  public long millis() {
    return sittings.now().toEpochMilli();
  }

  public List<Sitting> clocks() {
    return unended()
        .filter(sitting -> !sittings.now().isBefore(sitting.opensAt().minus(WARNING)))
        .toList();
  }

  /** The page of the exam that the viewer is locked into, or empty. */
  public String lockedInto() {
    return sittings.lock().map(Sitting::path).orElse("");
  }

  /** Changes whenever a page that shows times or an exam's problems is out of date. */
  public String stage() {
    return sittings.all().stream()
        .map(
            it ->
                Stream.of(
                        it.assignmentId(),
                        it.disclosure(),
                        it.opensAt(),
                        it.closesAt(),
                        it.running() ? it.problems().size() : 0)
                    .map(String::valueOf)
                    .collect(Collectors.joining("/")))
        .collect(Collectors.joining(" "));
  }

  /** When it changes with no signal. */
  Instant holdsUntil() {
    return unended()
        .flatMap(it -> Stream.of(it.opensAt().minus(WARNING), it.opensAt(), it.closesAt()))
        .filter(time -> !time.isBefore(sittings.now()))
        .min(Comparator.naturalOrder())
        .orElse(Instant.MAX);
  }

  private Stream<Sitting> unended() {
    return sittings.all().stream().filter(sitting -> sitting.stage() != Sitting.Stage.ENDED);
  }
}
