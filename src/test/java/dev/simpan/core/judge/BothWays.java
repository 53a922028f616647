package dev.simpan.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.Source;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.problem.Limits;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.problem.archive.UploadLimits;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.TestSandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Judges with sharing on and off. */
final class BothWays {
  private static final JudgeCore UNSHARED =
      new JudgeCore(
          TestSandbox.get(),
          new Toolchain(
              TestSandbox.get(), ToolchainSettings.oneShot(Map.of("SIMPAN_SHARED_JVM", "off"))),
          UploadLimits.DEFAULT);

  private BothWays() {}

  /**
   * Requires the same verdict on each test, for the same reason, and gives the shared judgement.
   */
  static Judgement judge(Problem problem, Source source) throws InterruptedException {
    Judgement on = TestCore.get().judge().judge(problem, source, Priority.SUBMISSION, result -> {});
    Judgement off = UNSHARED.judge().judge(problem, source, Priority.SUBMISSION, result -> {});

    assertThat(off.tests()).noneMatch(TestResult::shared);
    assertThat(on.tests())
        .filteredOn(TestResult::shared)
        .allMatch(test -> test.verdict() == Verdict.AC);
    assertThat(grounds(on)).isEqualTo(grounds(off));
    return on;
  }

  private static List<Object> grounds(Judgement judgement) {
    return List.of(
        judgement.verdict(),
        judgement.points(),
        judgement.marks(),
        judgement.tests().stream().map(test -> test.number() + " " + test.verdict()).toList());
  }

  /** A problem with these inputs and answers, of which the first is the sample. */
  static Problem problem(List<String> inputs, List<String> answers, Limits limits)
      throws IOException {
    Path folder = TestSandbox.get().newFolder().path();
    var tests = new ArrayList<TestCase>();
    for (int i = 0; i < inputs.size(); i++) {
      Path input = Files.writeString(folder.resolve(i + ".in"), inputs.get(i));
      Path answer = Files.writeString(folder.resolve(i + ".ans"), answers.get(i));
      tests.add(new TestCase("t" + i, i == 0, input, answer, List.of()));
    }
    return new Problem(Plain.DEFINITION, limits, tests);
  }

  private static final class Plain {
    static final ProblemPackage DEFINITION = load();

    private static ProblemPackage load() {
      try {
        return TestCore.load(TestPackages.doubling().folderIn(TestSandbox.get().newFolder().path()))
            .definition();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
