package dev.simpan.core.problem.engine;

import static dev.simpan.core.problem.TestPackages.brief;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.judge.TestCore;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.UiLanguage;
import dev.simpan.problems.Bundled;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BoxedEngineTest {
  private static final String UNRULY =
      """
      public class Unruly implements dev.simpan.engine.Engine<String> {
        public String parse(String input) { return input.strip(); }
        public String solve(String order) {
          System.out.println("debug");
          switch (order) {
            case "throw": throw new IllegalStateException("no tank");
            case "exit": System.exit(0); break;
            case "hang": while (true) {}
            case "forge":
              try {
                new java.io.FileOutputStream(java.io.FileDescriptor.out).write(new byte[] {0, 127, 0, 0, 0});
              } catch (java.io.IOException e) {}
          }
          return order + "\\n";
        }
      }
      """;

  @TempDir Path temp;

  private static BoxedEngine open(Path folder) throws Exception {
    return TestCore.get().engines().open(ProblemPackage.read(folder), Priority.BACKGROUND);
  }

  private static TestZip unruly(String className) {
    return TestPackages.doubling()
        .with("simpan.yaml", "engine: " + className)
        .with("engine/Unruly.java", UNRULY);
  }

  @Test
  void everyMethodOfAnEngineCanBeCalled() throws Exception {
    try (var engine = open(TestPackages.rail())) {
      assertThat(engine.solve("2\nRRRL\n")).isEqualTo(new EngineAnswer.Solved<>("1\n", List.of()));
      assertThat(engine.solve("2\nRX\n"))
          .isInstanceOfSatisfying(
              EngineAnswer.Invalid.class,
              invalid -> assertThat(invalid.remark().line()).isEqualTo(2));
      assertThat(engine.generate(5, 1).orElseThrow()).matches("1\n[LR]{10}\n");
      assertThat(engine.smaller("2\nRL\n")).contains("2\nR\n", "1\nRL\n");
      assertThat(engine.steps("2\nRR\n"))
          .flatMap(ReplayStep::grid)
          .containsExactly("@.", ".@", ".@");
      assertThat(engine.steps("2\nRR\n", "wraps-around")).flatMap(ReplayStep::grid).endsWith("@.");
      assertThat(engine.solveWrongly("2\nRR\n", List.of("wraps-around")))
          .containsExactly(Optional.of("1\n"));
      assertThat(UiLanguage.KOREAN.say(engine.mistakes().get(0).hint())).startsWith("레일 끝");
      assertThatThrownBy(() -> engine.steps("0\n")).hasMessageContaining("rejects line 1");
    }
  }

  @Test
  void theStepsOfTheLargestGameShareTheirRows() throws Exception {
    String row = ".".repeat(100) + "\n";
    String map = "@" + row.substring(1) + row.repeat(98) + "M" + row.substring(1);
    String input = "100 100\n" + map + "RL".repeat(2500) + "\n100 1 Boss 1 1 1 1\n";
    try (var engine = open(Bundled.RPG_EXTREME.folder())) {
      var steps = engine.steps(input);
      assertThat(steps).hasSize(5001);
      assertThat(steps.get(4999).grid().get(0)).startsWith(".@.");
      assertThat(steps.get(5000).grid().get(50)).isSameAs(steps.get(0).grid().get(50));
    }
  }

  @Test
  void aFailureNamesItsCauseAndTheNextCallWorks() throws Exception {
    try (var engine = open(unruly("Unruly").folderIn(temp))) {
      assertThatThrownBy(() -> engine.solve("throw"))
          .isInstanceOf(ProblemException.class)
          .hasMessageContaining("IllegalStateException: no tank (Unruly.java:6)");
      assertThatThrownBy(() -> engine.solve("exit")).hasMessageContaining("System.exit");
      assertThatThrownBy(() -> engine.solve("forge")).hasMessageContaining("too large");
      assertThat(engine.solve("fine")).isEqualTo(new EngineAnswer.Solved<>("fine\n", List.of()));
      assertThat(engine.generate(1, 1)).isEmpty();
    }
  }

  @Test
  @Tag("full")
  void aHangingEngineIsStopped() throws Exception {
    try (var engine = open(unruly("Unruly").folderIn(temp))) {
      assertThatThrownBy(() -> engine.solve("hang")).hasMessageContaining("within 10 seconds");
      assertThat(engine.solve("fine")).isInstanceOf(EngineAnswer.Solved.class);
    }
  }

  @Test
  void anEngineThatCannotBeLoadedIsOneFault() throws Exception {
    assertThat(errorsOf(unruly("Misnamed"))).containsExactly("engine engine.crashed");
  }

  @Test
  void checkingOutlastsExceptionsButGivesUpOnAnEngineThatKeepsDying() throws Exception {
    var files = unruly("Unruly").without("data");
    for (int i = 0; i < 5; i++) {
      files.with("data/sample/" + i + ".in", "throw").with("data/secret/" + i + ".in", "exit");
    }
    assertThat(errorsOf(files))
        .hasSize(9)
        .contains("data/sample/4.in engine.crashed")
        .endsWith("data/secret/2.in engine.stopped", "engine intake.gave-up");
  }

  private List<String> errorsOf(TestZip files) throws Exception {
    return brief(TestCore.get().loader().load(files.folderIn(temp), temp).findings().errors());
  }
}
