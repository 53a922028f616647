package dev.simpan.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.Source;
import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.language.jvm.WaitingJvms;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.TestSandbox;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

/** A shared JVM from the pool, which has rehearsed with the judge's own program. */
class WaitingHostTest {
  private static final Limits LIMITS = new Limits(20_000, 64, 1);

  @Test
  void itServesOneSubmissionAndPassesOnlyWhatAProcessWould() throws Exception {
    var settings = ToolchainSettings.oneShot(Map.of()).withPoolMiB(5 * WaitingJvms.MIB_PER_JVM);
    List<String> numbers = List.of("1\n", "2\n", "3\n", "4\n", "5\n", "6\n");
    Problem echo = BothWays.problem(numbers, numbers, LIMITS);
    Source source =
        TestToolchain.javaMain("System.out.println(new Scanner(System.in).nextInt() % 6);");
    Set<ProcessHandle> others = hosts();
    try (var toolchain = new Toolchain(TestSandbox.get(), settings)) {
      WaitingJvms pool = toolchain.waitingJvms();
      Judge judge = new JudgeCore(TestSandbox.get(), toolchain, UploadLimits.DEFAULT).judge();
      pool.expect(LIMITS.memoryMiB());
      Awaitility.await()
          .atMost(Duration.ofMinutes(3))
          .until(() -> pool.hostsFor(LIMITS.memoryMiB()) == 1);
      Set<ProcessHandle> waiting = hosts();
      waiting.removeAll(others);

      Judgement judgement = judge.judge(echo, source, Priority.SUBMISSION, result -> {});

      assertThat(judgement.failedTest().orElseThrow().number()).isEqualTo(6);
      assertThat(judgement.tests()).filteredOn(TestResult::shared).hasSize(3);

      Awaitility.await().until(() -> !waiting.stream().allMatch(ProcessHandle::isAlive));
    }
  }

  private static Set<ProcessHandle> hosts() {
    return ProcessHandle.current()
        .descendants()
        .filter(process -> process.info().commandLine().orElse("").contains("ProgramHost"))
        .collect(Collectors.toCollection(HashSet::new));
  }
}
