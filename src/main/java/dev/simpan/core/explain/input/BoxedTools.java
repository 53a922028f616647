package dev.simpan.core.explain.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.problem.program.PackageTool;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.files.WorkFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Runs a package's validators and its generator on texts. For one thread. */
final class BoxedTools implements AutoCloseable {
  /** No input of a search is longer. */
  static final int MAX_INPUT_BYTES = 8 << 20;

  private static final Duration VALIDATING = Duration.ofMillis(1500);
  private static final int VALIDATED_BYTES_PER_MS = 300;
  private static final RunLimits GENERATING =
      new RunLimits(Duration.ofSeconds(10), 1024, MAX_INPUT_BYTES);

  private final PackagePrograms programs;
  private final TestSettings settings;
  private final String likeTest;
  private final WorkFolder folder;

  /** Inputs are validated as the test of this name is. */
  BoxedTools(JudgeCore core, ProblemPackage definition, String likeTest) {
    this.likeTest = likeTest;
    this.programs = core.programs();
    this.settings = new TestSettings(definition, new FaultLog());
    this.folder = core.sandbox().newFolder();
  }

  /** As it would check an uploaded test, but soon given up: an invalid input can make it loop. */
  PackageTool.Exit validate(Path validator, String input)
      throws ProblemException, IOException, InterruptedException {
    Duration time = VALIDATING.plusMillis(input.length() / VALIDATED_BYTES_PER_MS);
    var arguments = settings.validatorArguments(likeTest, validator);
    return programs
        .tool(validator, Priority.BACKGROUND)
        .run(invocation(input, arguments), time, Priority.BACKGROUND);
  }

  /**
   * What the generator prints, with the line ends that a stored test has.
   *
   * @throws ProblemException if it does not end normally
   */
  String generate(Path generator, int seed, int size)
      throws ProblemException, IOException, InterruptedException {
    var invocation = invocation("", List.of(Integer.toString(seed), Integer.toString(size)));
    RunResult result =
        programs
            .program(generator, Priority.BACKGROUND)
            .run(invocation, GENERATING, Priority.BACKGROUND);
    if (result.outcome() != RunResult.Outcome.OK) {
      var exit = new PackageTool.Exit(/* overLimit= */ false, 0, result.details().errorOutput());
      throw new ProblemException(
          "readiness.generator-fails", seed, size, result.outcome(), exit.lastWords());
    }
    String input = new String(Files.readAllBytes(invocation.output()), UTF_8).replace("\r\n", "\n");
    return input.endsWith("\n") ? input : input + "\n";
  }

  private Invocation invocation(String input, List<String> arguments) throws IOException {
    return Invocation.of(
        Files.writeString(folder.path().resolve("input"), input),
        folder.path().resolve("output"),
        arguments);
  }

  @Override
  public void close() {
    folder.close();
  }
}
