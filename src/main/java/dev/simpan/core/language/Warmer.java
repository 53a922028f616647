package dev.simpan.core.language;

import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.SandboxException;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;

/**
 * Spends an idle judge's time on the next submission: it builds the class-data archive, warms javac
 * and keeps the pool full. If any of that fails, verdicts are slower and otherwise the same.
 */
final class Warmer implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Warmer.class.getName());

  /** Leaves the cores to a server that is still starting. */
  private static final Duration HEAD_START = Duration.ofSeconds(1);

  private static final Duration AFTER_FAILURE = Duration.ofSeconds(30);
  private static final int PRACTICE_COMPILATIONS = 15;
  private static final String EMPTY_PROGRAM =
      "public class Main { public static void main(String[] args) { System.out.println(1); } }";

  private final Sandbox sandbox;
  private final JvmBoxes boxes;
  private final CompileServices compiler;
  private final ClassArchive archive;
  private final JvmPool pool;
  private final Thread thread = new Thread(this::run, "simpan-warmer");

  Warmer(
      Sandbox sandbox,
      JvmBoxes boxes,
      CompileServices compiler,
      ClassArchive archive,
      JvmPool pool) {
    this.sandbox = sandbox;
    this.boxes = boxes;
    this.compiler = compiler;
    this.archive = archive;
    this.pool = pool;
    thread.setDaemon(true);
  }

  void start() {
    thread.start();
  }

  private void run() {
    try {
      Thread.sleep(HEAD_START.toMillis());
      prepare();
      while (true) {
        refill();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void prepare() throws InterruptedException {
    try {
      if (compile(EMPTY_PROGRAM) instanceof JavacReply.Compiled program) {
        archive.build(program.classes().handover("Main", List.of()));
      }
      String practice = Languages.resource("warm-up.java.txt");
      for (int i = 0; i < PRACTICE_COMPILATIONS; i++) {
        compile(practice);
      }
    } catch (IOException | SandboxException e) {
      warn("Java could not be warmed up, so its verdicts will be slower", e);
    }
  }

  private JavacReply compile(String text) throws IOException, InterruptedException {
    return compiler.compile(List.of(new SourceFile("Main.java", text)), false, Priority.BACKGROUND);
  }

  private void refill() throws InterruptedException {
    int heapMiB = pool.awaitVacancy();
    try {
      pool.add(heapMiB, sandbox.startEarly(boxes.launcher(heapMiB, true, archive.extras())));
    } catch (SandboxException e) {
      warn("A JVM could not be started early", e);
      Thread.sleep(AFTER_FAILURE.toMillis());
    }
  }

  /** Closing interrupts file and channel operations too, and that is no failure. */
  private static void warn(String what, Exception cause) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    LOG.log(Level.WARNING, what, cause);
  }

  @Override
  public void close() {
    thread.interrupt();
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
