package dev.simpan.server.submission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.server.submission.SourceDiff.Kind;
import dev.simpan.server.submission.SourceDiff.Line;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SourceDiffTest {
  @Test
  void aChangeKeepsThreeLinesOnEachSide() {
    String older = "a\nb\nc\nd\ne\nf\ng\nh\ni\n";

    assertThat(SourceDiff.of(older, older.replace("e", "x\ny")).orElseThrow().lines())
        .containsExactly(
            new Line(Kind.GAP, 0, 0, ""),
            new Line(Kind.KEPT, 2, 2, "b"),
            new Line(Kind.KEPT, 3, 3, "c"),
            new Line(Kind.KEPT, 4, 4, "d"),
            new Line(Kind.REMOVED, 5, 0, "e"),
            new Line(Kind.ADDED, 0, 5, "x"),
            new Line(Kind.ADDED, 0, 6, "y"),
            new Line(Kind.KEPT, 6, 7, "f"),
            new Line(Kind.KEPT, 7, 8, "g"),
            new Line(Kind.KEPT, 8, 9, "h"));
  }

  @Test
  void aSourcePastTheLimitIsNotCompared() {
    String longest = "a\n".repeat(SourceDiff.MAX_LINES);

    assertThat(SourceDiff.of(longest, longest.replace('a', 'b')).orElseThrow().added())
        .isEqualTo(SourceDiff.MAX_LINES);
    assertThat(SourceDiff.of("", longest + "a")).isEmpty();
  }

  @Property(tries = 300, seed = "1")
  void itsChangesTurnTheOlderIntoTheNewer(
      @ForAll("sources") List<String> older, @ForAll("sources") List<String> newer) {
    var diff = SourceDiff.of(String.join("\n", older), String.join("\n", newer)).orElseThrow();

    var patched = new ArrayList<>(older);
    int removed = 0;
    for (Line line : diff.lines()) {
      if (line.kind() == Kind.REMOVED) {
        assertThat(patched.remove(line.older() - 1 - removed++)).isEqualTo(line.text());
      }
    }
    diff.lines().stream()
        .filter(line -> line.kind() == Kind.ADDED)
        .forEach(line -> patched.add(line.newer() - 1, line.text()));
    assertThat(patched).isEqualTo(newer);
    assertThat(diff.lines().isEmpty()).isEqualTo(older.equals(newer));
  }

  @Provide
  Arbitrary<List<String>> sources() {
    return Arbitraries.of("{", "}", "i++;", " ").list().ofMaxSize(30);
  }
}
