package dev.simpan.core.language.toolchain;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.Recipe;
import dev.simpan.core.language.SourceFiles;
import dev.simpan.core.language.hint.RunDiagnosis;
import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Ending;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A program that its language's {@link Recipe} starts. */
final class RecipeProgram implements Program {
  /** The kernel charges a box for page tables and buffers too, which are not the program's. */
  private static final int ALLOWANCE_MIB = 32;

  /** For shadow memory. The stack stays as it was, so endless recursion meets its end first. */
  private static final int SANITIZER_MIB = 256;

  private final Language language;
  private final Recipe recipe;
  private final String toolchain;
  private final List<String> command;
  private final RunDiagnosis diagnosis;
  private final ProgramFolder folder;
  private final SpareFolders spares;
  private final AtomicInteger plainRuns = new AtomicInteger();
  private final boolean sanitized;

  RecipeProgram(
      SourceFiles files,
      Recipe recipe,
      String toolchain,
      ProgramFolder folder,
      SpareFolders spares,
      boolean sanitized) {
    this.language = files.definition().language();
    this.recipe = recipe;
    this.toolchain = toolchain;
    this.command = recipe.runCommand(files.sources());
    this.spares = spares;
    this.diagnosis = new RunDiagnosis(files);
    this.folder = folder;
    this.sanitized = sanitized;
  }

  @Override
  public Language language() {
    return language;
  }

  @Override
  public String toolchain() {
    return toolchain;
  }

  @Override
  public BoxRequest request(Invocation invocation, RunLimits limits) {
    return request(box(invocation.arguments(), limits), invocation, limits);
  }

  private BoxRequest request(BoxSpec box, Invocation invocation, RunLimits limits) {
    return invocation.request(box.withMounts(folder.mounts()), limits);
  }

  private BoxSpec box(List<String> arguments, RunLimits limits) {
    BoxSpec spec =
        BoxSpec.of(Stream.concat(command.stream(), arguments.stream()).toList())
            .withMemoryMiB(memoryMiB(limits) + ALLOWANCE_MIB)
            .withStackMiB(limits.memoryMiB());
    for (var variable : recipe.variables().entrySet()) {
      spec = spec.withVariable(variable.getKey(), variable.getValue());
    }
    return spec;
  }

  private int memoryMiB(RunLimits limits) {
    return limits.memoryMiB()
        + recipe.runtimeMiB()
        + (sanitized ? SANITIZER_MIB + limits.memoryMiB() / 4 : 0);
  }

  @Override
  public RunResult run(Invocation invocation, RunLimits limits, Priority priority)
      throws InterruptedException {
    BoxSpec box = box(invocation.arguments(), limits);
    if (priority == Priority.SUBMISSION
        && invocation.isPlain()
        && invocation.arguments().isEmpty()) {
      spares.expect(language, box, plainRuns.incrementAndGet());
    }
    BoxResult result = folder.run(request(box, invocation, limits), priority);
    if (result.memoryKiB() > memoryMiB(limits) * 1024L) {
      return diagnosis.overMemory(result);
    }
    boolean failed =
        result.ending() == Ending.SIGNALED
            || (result.ending() == Ending.EXITED && !result.succeeded());
    String lastWords = new String(result.errorsTail(), StandardCharsets.UTF_8);
    return diagnosis.of(result, recipe.crashes().read(lastWords, failed));
  }

  @Override
  public void close() {
    folder.close();
    spares.replenish(language);
  }
}
