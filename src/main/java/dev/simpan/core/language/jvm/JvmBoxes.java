package dev.simpan.core.language.jvm;

import dev.simpan.core.language.program.CompileLimits;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import java.util.ArrayList;
import java.util.List;

/** Every JVM's command line and box. The reasons for the sizes are in docs/languages.md. */
public final class JvmBoxes {
  static final int STACK_MIB = 64;

  /** The JVM itself: its classes, compiled code, collector's tables, and the box's /tmp. */
  private static final int ALLOWANCE_MIB = 128;

  private static final int YOUNG_MIB = 16;
  private static final int COMPILER_HEAP_MIB = 768;
  private static final String LAUNCHER = "dev.simpan.boxed.launcher.Launcher";
  private static final String HOST = "dev.simpan.boxed.hosted.ProgramHost";
  private static final String COMPILER = "dev.simpan.boxed.compiler.CompileService";

  private static final List<String> COMMON_FLAGS =
      List.of(
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          // Sizes the JVM's thread pools alike on every host.
          "-XX:ActiveProcessorCount=2",
          "-XX:-UseContainerSupport",
          // An archive that is moved to a random address is copied, and no longer shared.
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:ArchiveRelocationMode=0",
          "-Xss" + STACK_MIB + "m",
          // With reserved pages, an overflow walks the stack using 400 MiB, and would end as MLE.
          "-XX:StackReservedPages=0",
          // The JVM's own warnings would go to standard output.
          "-Xlog:disable",
          "-XX:+DisplayVMOutputToStderr",
          "-Dfile.encoding=UTF-8",
          // As on Codeforces and Baekjoon, so that a solution can tell a judge from its own
          // machine.
          "-DONLINE_JUDGE=true",
          "-DBOJ=true",
          // Newer JDKs would spin method handles for the one call of main.
          "-Djdk.reflect.useNativeAccessorOnly=true");

  /** Opening a class path takes a JVM some 5 ms, and the boot class path none. */
  private static final String BOOT_CLASS_PATH = "-Xbootclasspath/a:" + Sandbox.BOXED_JAR;

  private static final List<String> LAUNCHER_FLAGS =
      List.of(
          // Most runs are over before eager compiling pays, and it costs a fifth of their CPU time.
          // Loops, and the optimising compiler, keep their usual thresholds.
          "-XX:Tier3InvocationThreshold=2000",
          "-XX:Tier3MinInvocationThreshold=1000",
          "-XX:Tier3CompileThreshold=15000");

  private static final int MOST_SHARED_HEAP_MIB = 128;

  private static final List<String> SHARED_FLAGS =
      List.of(
          "-Xss" + STACK_MIB / 8 + "m",
          // A program that caught either could tell this JVM from its own, or leave it damaged.
          "-XX:+ExitOnOutOfMemoryError",
          "-XX:AbortVMOnException=java.lang.StackOverflowError",
          "-XX:+SuppressFatalErrorMessage",
          // No test here runs long enough for the optimising compiler to pay.
          "-XX:TieredStopAtLevel=1",
          // Each run begins with its own loops uncompiled.
          "-XX:Tier3BackEdgeThreshold=10000");

  private final Sandbox sandbox;
  private final Jdk jdk;

  public JvmBoxes(Sandbox sandbox, Jdk jdk) {
    this.sandbox = sandbox;
    this.jdk = jdk;
  }

  /** What a JVM is started with beyond the usual. */
  record Extras(List<String> flags, List<Mount> mounts) {
    static final Extras NONE = new Extras(List.of(), List.of());
  }

  /** A launcher. One that has time to wait should {@code rehearse}. */
  BoxSpec launcher(int heapMiB, boolean rehearse, Extras extras) {
    return forPrograms(
        heapMiB,
        extras,
        LAUNCHER_FLAGS,
        rehearse ? List.of(LAUNCHER, "rehearse") : List.of(LAUNCHER));
  }

  /** A host with all the room that a launcher has. */
  BoxSpec host(int heapMiB, Extras extras) {
    return forPrograms(heapMiB, extras, List.of(), List.of(HOST));
  }

  /** A host whose passes count. Its heap is {@link #sharedHeapMiB}. */
  BoxSpec sharedHost(int heapMiB, Extras extras) {
    return forPrograms(heapMiB, extras, SHARED_FLAGS, List.of(HOST));
  }

  /** At most half of the limit, and the same for most problems, so that they share a pool. */
  static int sharedHeapMiB(int limitMiB) {
    return Math.max(1, Math.min(MOST_SHARED_HEAP_MIB, limitMiB / 2));
  }

  private BoxSpec forPrograms(int heapMiB, Extras extras, List<String> flags, List<String> main) {
    var words = new ArrayList<>(heap(heapMiB));
    words.add(BOOT_CLASS_PATH);
    words.addAll(flags);
    words.addAll(extras.flags());
    words.addAll(main);
    return java(words).withMemoryMiB(capFor(heapMiB)).withMounts(extras.mounts());
  }

  public BoxSpec service(int heapMiB, String mainClass, List<String> arguments) {
    var words = new ArrayList<>(heap(heapMiB));
    words.addAll(List.of("-cp", Sandbox.BOXED_JAR, mainClass));
    words.addAll(arguments);
    return java(words).withMemoryMiB(capFor(heapMiB));
  }

  /** A class of {@code boxed.jar} that needs a library, and has no screen for it. */
  public BoxSpec tool(int heapMiB, String mainClass, Mount library) {
    var words = new ArrayList<>(heap(heapMiB));
    words.addAll(
        List.of(
            "-Djava.awt.headless=true",
            "-cp",
            Sandbox.BOXED_JAR + ":" + library.target(),
            mainClass));
    return java(words).withMemoryMiB(capFor(heapMiB)).withMount(library);
  }

  /** The optimising JIT would take a core from the tests for minutes, and gain a few ms. */
  BoxSpec compiler() {
    return java(List.of(
            "-Xmx" + COMPILER_HEAP_MIB + "m",
            "-Xms64m",
            "-Xmn32m",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            Sandbox.BOXED_JAR,
            COMPILER))
        .withMemoryMiB(CompileLimits.MEMORY_MIB);
  }

  private BoxSpec java(List<String> words) {
    var command = new ArrayList<String>();
    command.add(jdk.java());
    command.addAll(COMMON_FLAGS);
    command.addAll(words);
    return BoxSpec.of(command)
        .withMounts(sandbox.installation(jdk.home()))
        .withMount(sandbox.boxedJar());
  }

  /**
   * A small young generation keeps garbage out of the memory shown, and leaves the old one room for
   * an array of nearly the whole limit. The old one starts at an eighth for the same reason, and
   * grows to eight times what survives, so a program that needs it all pays for one small
   * collection.
   */
  private static List<String> heap(int heapMiB) {
    int young = Math.max(1, Math.min(YOUNG_MIB, heapMiB / 8));
    return List.of(
        "-Xmx" + heapMiB + "m",
        "-Xms" + (young + Math.max(1, heapMiB / 8)) + "m",
        "-Xmn" + young + "m",
        "-XX:MinHeapFreeRatio=88",
        "-XX:MaxHeapFreeRatio=100");
  }

  /** The collector's tables and the kernel's page tables grow with the heap. */
  private static int capFor(int heapMiB) {
    return heapMiB + heapMiB / 32 + STACK_MIB + ALLOWANCE_MIB;
  }
}
