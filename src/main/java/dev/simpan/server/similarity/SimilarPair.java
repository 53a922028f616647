package dev.simpan.server.similarity;

import dev.simpan.core.language.Source;
import dev.simpan.server.access.Course;
import dev.simpan.server.assignment.AssignedProblem;
import dev.simpan.server.course.CourseMember;
import dev.simpan.server.submission.SourceListing;
import io.quarkus.qute.RawString;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Two submissions to a problem that are alike.
 *
 * @param lines four for each matching passage: its first and last in either source
 */
public record SimilarPair(
    AssignedProblem problem, Side first, Side second, double similarity, List<Integer> lines) {
  /** As many as the style sheet has. */
  private static final int COLOURS = 4;

  public record Author(CourseMember learner, Course course) {}

  public record Side(long submission, Author author, boolean earlier) {}

  public record Lines(int from, int to) {}

  public record Passage(Lines first, Lines second, String style) {}

  public long percent() {
    return Math.round(100 * similarity);
  }

  public List<Passage> passages() {
    return IntStream.range(0, lines.size() / 4)
        .mapToObj(
            number ->
                new Passage(
                    new Lines(lines.get(4 * number), lines.get(4 * number + 1)),
                    new Lines(lines.get(4 * number + 2), lines.get(4 * number + 3)),
                    "alike alike-" + number % COLOURS))
        .toList();
  }

  /** One of the sources, with its part of each passage marked. */
  RawString listing(Source source, String prefix, Function<Passage, Lines> side) {
    String text = source.text();
    int room = SourceListing.affordableLines(text.length());
    var marked = new HashMap<Integer, String>();
    for (Passage passage : passages()) {
      Lines part = side.apply(passage);
      for (int line = part.from(); line <= part.to() && marked.size() < room; line++) {
        marked.put(line, passage.style());
      }
    }
    return SourceListing.of(text, prefix, marked);
  }
}
