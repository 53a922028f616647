package dev.simpan.server.exam;

import dev.simpan.server.assignment.LearnerTimes;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.web.network.Networks;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a proctor is told of one learner, but for their scores. */
public record Candidate(
    CourseMember learner,
    LearnerTimes times,
    List<Sighting> sightings,
    Networks room,
    Instant now) {
  /** An open page reports once a minute. */
  private static final Duration PRESENT_FOR = Duration.ofSeconds(90);

  public @Nullable Instant lastSeen() {
    return sightings.stream().map(Sighting::last).max(Comparator.naturalOrder()).orElse(null);
  }

  public boolean sitting() {
    return times.at(now) == LearnerTimes.Phase.OPEN || times.at(now) == LearnerTimes.Phase.LATE;
  }

  public boolean finished() {
    return times.at(now) == LearnerTimes.Phase.CLOSED;
  }

  public boolean present() {
    return !finished()
        && sightings.stream().anyMatch(seen -> seen.last().plus(PRESENT_FOR).isAfter(now));
  }

  /** Those since their start, or before it the ones that are still in use. */
  public List<Sighting> places() {
    Instant since = now.isBefore(times.opensAt()) ? now.minus(PRESENT_FOR) : times.opensAt();
    return sightings.stream().filter(seen -> !seen.last().isBefore(since)).toList();
  }

  public boolean inTwoPlaces() {
    List<Sighting> places = places();
    return IntStream.range(0, places.size())
        .anyMatch(i -> places.subList(0, i).stream().anyMatch(places.get(i)::clashesWith));
  }

  public List<String> addresses() {
    return places().stream().map(Sighting::address).distinct().toList();
  }

  /** Whether they have been at several places, together or one after the other. */
  public boolean moved() {
    return addresses().size() > 1 || places().stream().filter(Sighting::browser).count() > 1;
  }

  public boolean triedFromOutside() {
    return !room.equals(Networks.NONE)
        && places().stream().anyMatch(seen -> !room.contain(seen.address()));
  }
}
