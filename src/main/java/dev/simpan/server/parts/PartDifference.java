package dev.simpan.server.parts;

import dev.simpan.server.database.Blobs;
import dev.simpan.server.submission.SourceDiff;
import io.quarkus.qute.RawString;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one part differs between two states of a problem, for a page.
 *
 * @param rows of a table that compares the texts. Null for what is no text, or too long
 */
public record PartDifference(Part part, TestDiff.Kind kind, @Nullable RawString rows) {
  private static final int MAX_LISTED = 100;
  private static final int MAX_COMPARED = 20;
  private static final int MAX_BYTES = 64 * 1024;
  private static final int MAX_ROWS = 200;

  /** For the first of these parts. */
  public static List<PartDifference> of(
      Stream<Part> parts, ProblemParts before, ProblemParts after) {
    var differences = new ArrayList<PartDifference>();
    for (Part part : parts.limit(MAX_LISTED).toList()) {
      TestDiff.Kind kind =
          !before.has(part)
              ? TestDiff.Kind.ADDED
              : after.has(part) ? TestDiff.Kind.REPLACED : TestDiff.Kind.REMOVED;
      RawString rows =
          differences.size() < MAX_COMPARED
              ? rows(before.excerpt(part, MAX_BYTES), after.excerpt(part, MAX_BYTES))
              : null;
      differences.add(new PartDifference(part, kind, rows));
    }
    return differences;
  }

  /** All but the tests, which {@link TestDiff} compares. */
  public static List<PartDifference> between(ProblemParts before, ProblemParts after) {
    return of(
        before.editsTo(after).stream()
            .map(PartEdit::part)
            .filter(part -> !part.isOfATest() && !part.isDerived()),
        before,
        after);
  }

  private static @Nullable RawString rows(Blobs.Excerpt before, Blobs.Excerpt after) {
    boolean text =
        Stream.of(before, after).noneMatch(side -> side.cut() || side.text().contains("␀"));
    return text
        ? SourceDiff.of(before.text(), after.text()).map(diff -> diff.rows(MAX_ROWS)).orElse(null)
        : null;
  }
}
