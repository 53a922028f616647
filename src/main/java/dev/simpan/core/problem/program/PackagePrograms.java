package dev.simpan.core.problem.program;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.jvm.JavaProgram;
import dev.simpan.core.language.program.Compilation;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The programs that packages bring: checkers, validators, engines and reference solutions. Each is
 * built in a box on first use and kept until this is closed, so callers never close one.
 */
public final class PackagePrograms implements AutoCloseable {
  private static final int COMPILER_OUTPUT_BYTES = 2000;
  private static final int SOLUTION_TIME_MS = 30_000;
  private static final Pattern PYTHON_2 = Pattern.compile("#![^\\n]*(python2|pypy2)");

  private final Sandbox sandbox;
  private final Toolchain toolchain;
  private final CtdValidators ctd;
  private final BuildCache<Program> programs = new BuildCache<>();
  private final BuildCache<Program> libraries = new BuildCache<>();
  private final BuildCache<ScriptedTool> scripts = new BuildCache<>();
  private final BuildCache<PackageTool> interpreted = new BuildCache<>();

  public PackagePrograms(Sandbox sandbox, Toolchain toolchain) {
    this.sandbox = sandbox;
    this.toolchain = toolchain;
    this.ctd = new CtdValidators(toolchain);
  }

  /** For a solution that gives an answer or sets the time limit, and so has ample time. */
  public static RunLimits solutionLimits(ProblemPackage definition) {
    var declared = definition.limits();
    long timeMs = Math.max(SOLUTION_TIME_MS, 2L * declared.timeMs().orElse(0));
    var limits = declared.withTime((int) timeMs);
    return new RunLimits(Duration.ofMillis(timeMs), limits.memoryMiB(), limits.outputBytes());
  }

  /**
   * The language of a file or a folder.
   *
   * @throws ProblemException if Simpan would not run it as its author meant
   */
  public static Language languageOf(Path sources) throws ProblemException, IOException {
    if (isPython2(sources)) {
      throw new ProblemException("package.python-2");
    }
    return Languages.of(sources)
        .orElseThrow(() -> new ProblemException("package.unknown-language"));
  }

  private static boolean isPython2(Path sources) {
    return PackageLayout.files(sources).stream()
        .filter(file -> PackageLayout.name(file).endsWith(".py"))
        .anyMatch(file -> PYTHON_2.matcher(SmallFile.read(file).orElse("")).lookingAt());
  }

  /** A solution. */
  public Program program(Path sources, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    return programs.get(sources, () -> temporary(sources, priority));
  }

  /** A solution that is needed only once. Unlike the others, it is the caller's to close. */
  public Program temporary(Path sources, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    languageOf(sources);
    if (!Testlib.isWantedBy(sources)) {
      return compiled(toolchain.compile(sources, priority));
    }
    try (var work = sandbox.newFolder()) {
      return compiled(toolchain.compile(Testlib.stage(sources, work.path()), priority));
    }
  }

  /** Java classes without a main method. */
  public JavaProgram library(Path sources, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    return (JavaProgram)
        libraries.get(sources, () -> compiled(toolchain.compileLibrary(sources, priority)));
  }

  /** An input validator: anything that a checker may be, or a program in Checktestdata. */
  public PackageTool tool(Path sources, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    if (Testlib.isUsedBy(sources) && !ScriptedTool.isScripted(sources)) {
      PackageTool validator = checker(sources, priority);
      return (invocation, time, runPriority) ->
          validator.run(invocation, time, runPriority).withZeroAccepting();
    }
    var source = CtdValidators.sourceIn(sources);
    return source.isEmpty() || ScriptedTool.isScripted(sources)
        ? checker(sources, priority)
        : interpreted.get(sources, () -> ctd.build(source.get(), priority));
  }

  /** Never Checktestdata, which sees no answer and would accept any output of the right form. */
  public PackageTool checker(Path sources, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    if (ScriptedTool.isScripted(sources)) {
      return scripts.get(sources, () -> ScriptedTool.build(sandbox, sources, priority));
    }
    return new CompiledTool(program(sources, priority));
  }

  private static Program compiled(Compilation compilation) throws ProblemException {
    if (compilation instanceof CompileError error) {
      String hints =
          error.hints().stream().map(UiLanguage.ENGLISH::say).collect(Collectors.joining(" "));
      String cause = error.output().isBlank() ? hints : error.output().strip();
      throw new ProblemException(
          "package.compile-error", SafeText.of(cause, COMPILER_OUTPUT_BYTES));
    }
    return (Program) compilation;
  }

  @Override
  public void close() {
    programs.forEach(Program::close);
    libraries.forEach(Program::close);
    scripts.forEach(ScriptedTool::close);
    ctd.close();
  }
}
