package dev.simpan.server.submission;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import io.quarkus.qute.RawString;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What changed between two sources, line by line, with a few unchanged lines around each change.
 */
public record SourceDiff(List<Line> lines) {
  /** The time to compare grows with the square of the length. */
  static final int MAX_LINES = 5_000;

  private static final int CONTEXT = 3;

  public enum Kind {
    KEPT,
    REMOVED,
    ADDED,
    /** Stands for unchanged lines that are left out. */
    GAP
  }

  /** Its numbers in the older and the newer source count from 1, and are 0 where it is absent. */
  public record Line(Kind kind, int older, int newer, String text) {}

  /** Empty if either is too long to compare. Equal sources have no lines. */
  public static Optional<SourceDiff> of(String older, String newer) {
    List<String> before = older.lines().toList();
    List<String> after = newer.lines().toList();
    if (Math.max(before.size(), after.size()) > MAX_LINES) {
      return Optional.empty();
    }
    return Optional.of(new SourceDiff(nearChanges(align(before, after))));
  }

  /** The first of its lines, as the rows of a table. */
  public RawString rows(int most) {
    return SourceListing.of(lines.stream().limit(most).toList());
  }

  public long added() {
    return count(Kind.ADDED);
  }

  public long removed() {
    return count(Kind.REMOVED);
  }

  private long count(Kind kind) {
    return lines.stream().filter(line -> line.kind() == kind).count();
  }

  private static List<Line> align(List<String> before, List<String> after) {
    var removed = new HashSet<Integer>();
    var added = new HashSet<Integer>();
    for (var delta : DiffUtils.diff(before, after, new MyersDiffWithLinearSpace<>()).getDeltas()) {
      var source = delta.getSource();
      var target = delta.getTarget();
      IntStream.rangeClosed(source.getPosition(), source.last()).forEach(removed::add);
      IntStream.rangeClosed(target.getPosition(), target.last()).forEach(added::add);
    }
    var lines = new ArrayList<Line>();
    int older = 0;
    int newer = 0;
    while (older < before.size() || newer < after.size()) {
      if (removed.contains(older)) {
        lines.add(new Line(Kind.REMOVED, older + 1, 0, before.get(older++)));
      } else if (added.contains(newer)) {
        lines.add(new Line(Kind.ADDED, 0, newer + 1, after.get(newer++)));
      } else {
        lines.add(new Line(Kind.KEPT, ++older, newer + 1, after.get(newer++)));
      }
    }
    return lines;
  }

  private static List<Line> nearChanges(List<Line> all) {
    var shown = new ArrayList<Line>();
    int last = -1;
    for (int i = 0; i < all.size(); i++) {
      var around = all.subList(Math.max(0, i - CONTEXT), Math.min(all.size(), i + CONTEXT + 1));
      if (around.stream().anyMatch(line -> line.kind() != Kind.KEPT)) {
        if (i > last + 1) {
          shown.add(new Line(Kind.GAP, 0, 0, ""));
        }
        shown.add(all.get(i));
        last = i;
      }
    }
    return shown;
  }
}
