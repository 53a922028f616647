package dev.simpan.core.problem.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** One of the host's programs that turns a file into another, such as pandoc. */
record BoxedConverter(Sandbox sandbox, List<String> command) {
  private static final Duration TIME = Duration.ofSeconds(10);
  private static final int MEMORY_MIB = 1024;
  private static final int ERROR_BYTES = 500;
  private static final int COMMAND_NOT_FOUND = 127;

  /**
   * Through env, so that a converter that is not installed is an exit code and no sandbox fault.
   */
  BoxSpec box() {
    var line = new ArrayList<>(List.of("env"));
    line.addAll(command);
    return BoxSpec.of(line).withMemoryMiB(MEMORY_MIB);
  }

  /** Gives what the program said on the way. */
  String run(BoxSpec box, Path input, Path target, int maxBytes)
      throws ProblemException, IOException, InterruptedException {
    Files.createDirectories(target.getParent());
    var request = BoxRequest.of(box, BoxLimits.of(TIME, maxBytes));
    var result = sandbox.run(request.withInput(input).withOutput(target), Priority.BACKGROUND);
    if (!result.succeeded()) {
      Files.deleteIfExists(target);
      throw failure(result, maxBytes);
    }
    return new String(result.errors(), UTF_8);
  }

  private ProblemException failure(BoxResult result, int maxBytes) {
    String tool = command.get(0);
    if (result.ending() != Ending.EXITED && result.ending() != Ending.SIGNALED) {
      return new ProblemException(
          "package.converter-over-limit", tool, TIME.toSeconds(), MEMORY_MIB, maxBytes >> 20);
    }
    if (result.exitCode() == COMMAND_NOT_FOUND) {
      return new ProblemException("package.converter-missing", tool);
    }
    String said =
        new String(result.errorsTail(), UTF_8).replaceAll("(?m)^\\[(INFO|WARNING)].*\\n", "");
    String words = SafeText.of(said.strip(), ERROR_BYTES);
    return new ProblemException(
        "package.converter-failed", tool, words.isEmpty() ? result.ending() : words);
  }
}
