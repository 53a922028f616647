package dev.simpan.core.problem.engine;

import dev.simpan.core.language.jvm.JavaService;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.PackagePrograms;
import dev.simpan.core.sandbox.Priority;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Starts problems' engines in boxes. */
public final class Engines {
  private static final String HOST = "dev.simpan.boxed.host.EngineHost";
  private static final String JAR = "engine";
  private static final int HEAP_MIB = 1024;

  private final Toolchain toolchain;
  private final PackagePrograms programs;

  public Engines(Toolchain toolchain, PackagePrograms programs) {
    this.toolchain = toolchain;
    this.programs = programs;
  }

  /**
   * Gives the caller a JVM of its own, which it must close.
   *
   * @throws ProblemException if the problem has no engine, or it does not compile
   */
  public BoxedEngine open(ProblemPackage definition, Priority priority)
      throws ProblemException, IOException, InterruptedException {
    var source = definition.engine().orElseThrow(() -> new ProblemException("engine.none"));
    var classes = programs.library(source.folder(), priority);
    var arguments = List.of(JavaService.pathOf(JAR), source.className());
    var service = new JavaService(HOST, arguments, HEAP_MIB, Map.of(JAR, classes));
    return new BoxedEngine(toolchain.startService(service), priority);
  }
}
