package dev.simpan.core.format.infer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.CourseProblems;
import dev.simpan.core.format.InputFormat;
import dev.simpan.core.problem.PackageLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatProposalTest {
  private static String proposed(String statement, String... samples) {
    return FormatInference.propose(List.of(samples), List.of(), statement).orElseThrow().text();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$2 \\le N \\le 100\\,000$, $-10^9 \\leq a_i \\leq 10^{9}$",
        "N (2 ≤ N ≤ 100,000), then a (−10⁹ ≤ a[i] ≤ 10⁹)",
        "`1 < N <= 100000` and `-10^9 <= a_{i} <= 10^9` for 1 <= i <= N",
        "Each $a_i$ counts.\n## 입력\n$N$, $a_1$\n## 출력\n$X$\n## 제한\n$-10^9 \\le a_i \\le 10^9$, $2 \\le N \\le 100{,}000$"
      })
  void boundsAreReadHoweverAStatementSpellsThem(String statement) {
    assertThat(proposed(statement, "4\n1 2 3 4\n")).isEqualTo("N:2..100000\na[N]:-10^9..10^9\n");
  }

  @Test
  void aChainBoundsEachVariableByTheOneBefore() {
    assertThat(proposed("$1 \\le n \\le 9$, $0 \\le s < e \\le 50$", "2\n1 40\n7 9\n"))
        .isEqualTo("n:1..9\nn times: s:0..49 e:s+1..50\n");
  }

  @Test
  void oneSampleOfAGraphGivesEdgesBetweenItsVertices() {
    assertThat(
            proposed(
                "$n$ $m$ ($2 \\le n \\le 99$, $1 \\le m \\le 500$), $u$ $v$ $w$ ($1 \\le w \\le 1000$)",
                "4 4\n1 2 70\n2 3 9\n3 4 8\n4 1 55\n"))
        .startsWith("n:2..99 m:1..500\nm times: u:1..n v:1..n w:1..1000\n");
  }

  @Test
  void boundsThatASampleBreaksAreNotTaken() {
    assertThat(proposed("$1 \\le N \\le 3$", "4\n")).isEqualTo("a:1..4\n");
  }

  @Test
  void aCountThatIsNeverSmallIsNotProposedDownToOne() {
    assertThat(proposed("", "5\n", "70\n", "900\n")).isEqualTo("a:3..900\n");
  }

  @Property(tries = 200, seed = "14")
  void noStatementKeepsTheSamplesFromBeingAccepted(
      @ForAll @Chars({'$', 'n', 'a', '≤', '<', ',', ' ', '1', '9', '0', '-', '^', '_', '\\', '*'})
          String statement) {
    String sample = "3\n10 -4 7\n";

    assertThat(
            FormatInference.propose(List.of(sample), List.of(), statement)
                .orElseThrow()
                .validate(sample))
        .isEmpty();
  }

  /** By each problem's own rules, which the proposal has not seen. */
  @Test
  @Tag("full")
  void whatIsProposedForTheCourseProblemsMakesValidInputs() throws Exception {
    for (Path problem : PackageLayout.children(CourseProblems.FOLDER)) {
      if (Files.isDirectory(problem)) {
        InputFormat format =
            FormatInference.propose(
                    inputs(problem, "sample"),
                    inputs(problem, "secret"),
                    Files.readString(problem.resolve("statement/problem.en.md")))
                .orElseThrow();
        for (int size = 1; size <= 25; size++) {
          String input = format.generate(size, size).orElseThrow();
          assertThat(CourseProblems.keepsTheRules(problem, input))
              .as("%s%n%s%n%s", problem, format, input)
              .isTrue();
        }
      }
    }
  }

  private static List<String> inputs(Path problem, String group) throws IOException {
    var inputs = new ArrayList<String>();
    for (Path file : PackageLayout.files(problem.resolve("data").resolve(group))) {
      if (file.toString().endsWith(".in")) {
        inputs.add(Files.readString(file));
      }
    }
    return inputs;
  }
}
