package dev.simpan.core.problem.program;

import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.sandbox.files.WorkFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A tool that brings its own {@code build} or {@code run} script, as the format allows. */
final class ScriptedTool implements PackageTool, AutoCloseable {
  private static final String PROGRAM = "/program";
  private static final int SCRATCH_MIB = 128;
  private static final BoxLimits BOX_LIMITS = BoxLimits.of(LIMITS.time(), LIMITS.outputBytes());

  /** Archives often lose the executable bit, and the box keeps only what is in /tmp/out. */
  private static final String BUILD =
      "cd /tmp/out && cp -R /program/. . && chmod -R u+rwx ."
          + " && { [ ! -f build ] || ./build >&2; } && [ -f run ]";

  private final Sandbox sandbox;
  private final WorkFolder built;

  private ScriptedTool(Sandbox sandbox, WorkFolder built) {
    this.sandbox = sandbox;
    this.built = built;
  }

  static boolean isScripted(Path program) {
    return Files.isRegularFile(program.resolve("build"))
        || Files.isRegularFile(program.resolve("run"));
  }

  static ScriptedTool build(Sandbox sandbox, Path sources, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    var tool = new ScriptedTool(sandbox, sandbox.newFolder());
    boolean usable = false;
    try {
      tool.buildFrom(sources, priority);
      tool.built.seal();
      usable = true;
      return tool;
    } finally {
      if (!usable) {
        tool.close();
      }
    }
  }

  private void buildFrom(Path sources, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    var request = BoxRequest.of(box(List.of("sh", "-c", BUILD), sources), BOX_LIMITS);
    var result = sandbox.run(request.withKeptFiles(built.path()), priority);
    if (!result.succeeded()) {
      throw new ProblemException("package.build-script-failed", Exit.of(result).lastWords());
    }
  }

  @Override
  public Exit run(Invocation invocation, Duration time, Priority priority)
      throws InterruptedException {
    return Exit.of(sandbox.run(request(invocation, time), priority));
  }

  @Override
  public BoxRequest request(Invocation invocation) {
    return request(invocation, LIMITS.time());
  }

  private BoxRequest request(Invocation invocation, Duration time) {
    // Through the shell, so that a script without a #! line runs too.
    var command = new ArrayList<>(List.of("sh", "-c", "exec /program/run \"$@\"", "run"));
    command.addAll(invocation.arguments());
    return invocation.request(
        box(command, built.path()).withDirectory(PROGRAM),
        new RunLimits(time, LIMITS.memoryMiB(), LIMITS.outputBytes()));
  }

  private BoxSpec box(List<String> command, Path program) {
    return BoxSpec.of(command)
        .withMemoryMiB(LIMITS.memoryMiB())
        .withScratchMiB(SCRATCH_MIB)
        .withMounts(sandbox.installation(Path.of(System.getProperty("java.home"))))
        .withMount(new Mount(program, PROGRAM));
  }

  @Override
  public void close() {
    built.close();
  }
}
