package dev.simpan.server.exam;

import dev.simpan.server.assignment.Assignment;
import dev.simpan.server.catalog.PageRange;
import dev.simpan.server.grade.MarkRow;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The candidates whom a proctor looks after.
 *
 * @param all on every page
 * @param lines those of this page
 */
public record Room(
    Assignment assignment, List<Candidate> all, PageRange range, List<Line> lines, Instant now) {
  private static final int MAX_ALERTS = 30;
  private static final DateTimeFormatter TIME_OF_DAY =
      DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);

  public record Line(Candidate candidate, MarkRow row, @Nullable Instant lastWritten) {}

  public long sitting() {
    return all.stream().filter(Candidate::sitting).count();
  }

  public long present() {
    return all.stream().filter(Candidate::present).count();
  }

  public long missing() {
    return all.stream().filter(candidate -> candidate.sitting() && !candidate.present()).count();
  }

  /** Those who are still sitting come first. */
  public List<Candidate> alerts() {
    return all.stream()
        .filter(candidate -> candidate.inTwoPlaces() || candidate.triedFromOutside())
        .sorted(Comparator.comparing(Candidate::finished))
        .limit(MAX_ALERTS)
        .toList();
  }

  /** With its date only if that is not today's. */
  public String time(Instant instant) {
    var local = instant.atZone(assignment.course().zone());
    boolean today = local.toLocalDate().equals(LocalDate.ofInstant(now, local.getZone()));
    return (today ? "" : local.toLocalDate() + " ") + local.format(TIME_OF_DAY);
  }
}
