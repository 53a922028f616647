package dev.simpan.core.language.jvm;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.hint.RunDiagnosis;
import dev.simpan.core.language.program.BoxedFiles;
import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.ServiceBox;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.Ending;
import dev.simpan.core.sandbox.files.WorkFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compiled Java: a program, or a library that only a {@link JavaService} can use. */
public final class JavaProgram implements Program {
  private static final double FULL_HEAP = 0.9;
  private static final Duration TIME_TO_GIVE_UP_PER_MIB = Duration.ofMillis(20);
  private static final String JAR = "classes.jar";

  private final JavaRunner runner;
  private final ClassFiles classes;
  private final @Nullable String mainClass;
  private final RunDiagnosis diagnosis;
  private final AtomicInteger runs = new AtomicInteger();
  private @Nullable WorkFolder jarFolder;

  JavaProgram(
      JavaRunner runner, ClassFiles classes, @Nullable String mainClass, RunDiagnosis diagnosis) {
    this.runner = runner;
    this.classes = classes;
    this.mainClass = mainClass;
    this.diagnosis = diagnosis;
  }

  /** The binary name of the class to start. */
  public String mainClass() {
    if (mainClass == null) {
      throw new IllegalStateException("A library has no main class");
    }
    return mainClass;
  }

  @Override
  public Language language() {
    return Languages.java();
  }

  @Override
  public String toolchain() {
    return runner.toolchain();
  }

  @Override
  public BoxRequest request(Invocation invocation, RunLimits limits) throws IOException {
    return runner.cold(
        classes.handover(mainClass(), invocation.arguments(), invocation.wiring()),
        invocation,
        limits);
  }

  @Override
  public RunResult run(Invocation invocation, RunLimits limits, Priority priority)
      throws IOException, InterruptedException {
    byte[] handover = classes.handover(mainClass(), invocation.arguments(), invocation.wiring());
    BoxResult box = runner.run(handover, invocation, limits, priority, runs.incrementAndGet());
    RunResult result = diagnose(box);
    if (result.outcome() == Outcome.TLE && diedCollecting(box, limits)) {
      // A JVM collects a full heap several times before it admits defeat, which can take longer
      // than the time limit. Only more time tells that from a program that is merely slow.
      Duration longer =
          limits.time().plus(TIME_TO_GIVE_UP_PER_MIB.multipliedBy(limits.memoryMiB()));
      var patient = new RunLimits(longer, limits.memoryMiB(), limits.outputBytes());
      RunResult second = diagnose(runner.run(handover, invocation, patient, priority, runs.get()));
      return second.outcome() == Outcome.MLE ? second : result;
    }
    return result;
  }

  private RunResult diagnose(BoxResult box) {
    boolean exitedBadly = box.ending() == Ending.EXITED && !box.succeeded();
    return diagnosis.of(box, LauncherNotes.read(box.notes(), exitedBadly));
  }

  private static boolean diedCollecting(BoxResult box, RunLimits limits) {
    return box.ending() == Ending.CPU_LIMIT
        && box.memoryKiB() > limits.memoryMiB() * 1024L * FULL_HEAP;
  }

  /** Empty if it goes round the standard streams, which a host only imitates. */
  public Optional<HostedProgram> hosted() {
    return classes.hosted(mainClass());
  }

  /**
   * A JVM for the runs of {@link #hosted}, which starts at its first call. The caller closes it.
   */
  public ServiceBox newHost(int memoryMiB) {
    return runner.host(memoryMiB);
  }

  /** Gives JVMs that its tests may share, unless sharing is off or it is not on the allowlist. */
  public Optional<Supplier<SharedJvm>> sharedJvms(RunLimits limits, Priority priority) {
    if (!runner.isSharing() || !classes.isOnTheAllowlist()) {
      return Optional.empty();
    }
    return hosted()
        .map(
            program ->
                () ->
                    new SharedJvm(
                        runner.sharedHost(limits.memoryMiB(), priority), program, limits));
  }

  /** Written on first use, since most programs only ever go to a launcher. */
  public synchronized Path jar(Sandbox sandbox) throws IOException {
    if (jarFolder == null) {
      WorkFolder folder = sandbox.newFolder();
      try {
        classes.writeJar(folder.path().resolve(JAR));
        BoxedFiles.open(folder.path());
        folder.seal();
      } catch (IOException e) {
        folder.close();
        throw e;
      }
      jarFolder = folder;
    }
    return jarFolder.path().resolve(JAR);
  }

  @Override
  public synchronized void close() {
    if (jarFolder != null) {
      jarFolder.close();
      jarFolder = null;
    }
  }
}
