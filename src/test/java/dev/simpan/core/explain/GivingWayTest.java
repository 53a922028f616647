package dev.simpan.core.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.host.SandboxSettings;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** With one slot, a search and a submission cannot run side by side. */
@Tag("full")
class GivingWayTest {
  @Test
  void aSearchLetsASubmissionPassAndThenGoesOn() throws Exception {
    var endless = WrongProgram.where("the shell hovers over water");
    var searcher = Executors.newSingleThreadExecutor();
    try (var core =
            JudgeCore.open(
                SandboxSettings.defaults().withSlots(1), ToolchainSettings.oneShot(Map.of()));
        var right =
            (Program) core.toolchain().compile(endless.rightSource(), Priority.SUBMISSION)) {
      Problem problem = endless.problem();
      var search =
          searcher.submit(
              () -> new Explainer(core).explain(problem, endless.source(), Verdict.TLE));
      int passed = 0;
      while (!search.isDone() && passed < 8) {
        // Longer than a slot is kept for submissions, so that the search has it again.
        Thread.sleep(700);
        Duration ranBefore = core.sandbox().slots().heldByThisThread();
        long start = System.nanoTime();
        for (TestCase test : problem.tests()) {
          assertThat(core.judge().runner().run(problem, right, test, Priority.SUBMISSION).verdict())
              .isEqualTo(Verdict.AC);
        }
        Duration ran = core.sandbox().slots().heldByThisThread().minus(ranBefore);
        assertThat(Duration.ofNanos(System.nanoTime() - start).minus(ran))
            .isLessThan(Duration.ofSeconds(1));
        passed++;
      }

      assertThat(passed).isGreaterThan(2);
      assertThat(search.get(2, TimeUnit.MINUTES).status()).isEqualTo(Explanation.Status.FOUND);
    } finally {
      searcher.shutdownNow();
    }
  }
}
