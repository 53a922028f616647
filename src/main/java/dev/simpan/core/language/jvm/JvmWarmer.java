package dev.simpan.core.language.jvm;

import dev.simpan.core.language.Languages;
import dev.simpan.core.language.SourceFile;
import dev.simpan.core.language.program.IdleWork;
import dev.simpan.core.language.program.Wiring;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.ServiceCall;
import dev.simpan.core.sandbox.WaitingBox;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.SandboxException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * Spends an idle judge's time on the next submission: it builds the class-data archive, warms javac
 * and keeps the pool full. If any of that fails, verdicts are slower and otherwise the same.
 */
public final class JvmWarmer implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(JvmWarmer.class.getName());

  /** Leaves the cores to a server that is still starting. */
  private static final Duration HEAD_START = Duration.ofSeconds(1);

  private static final Duration AFTER_FAILURE = Duration.ofSeconds(30);
  private static final int PRACTICE_COMPILATIONS = 15;

  private static final int MAX_REFILLERS = 4;
  private static final int REHEARSAL_BYTES = 1 << 16;
  private static final BoxLimits TO_REHEARSE =
      BoxLimits.of(Duration.ofSeconds(10), HostedProgram.replyBytes(REHEARSAL_BYTES));

  private final Sandbox sandbox;
  private final JvmBoxes boxes;
  private final CompileServices compiler;
  private final ClassArchive archive;
  private final WaitingJvms pool;
  private volatile @Nullable HostedProgram rehearsal;
  private final CountDownLatch archiveSettled = new CountDownLatch(1);
  private final int refillers;
  private final IdleWork work;

  public JvmWarmer(
      Sandbox sandbox,
      JvmBoxes boxes,
      CompileServices compiler,
      ClassArchive archive,
      WaitingJvms pool) {
    this.sandbox = sandbox;
    this.boxes = boxes;
    this.compiler = compiler;
    this.archive = archive;
    this.pool = pool;
    this.refillers = Math.min(sandbox.slots().count(), MAX_REFILLERS);
    this.work = new IdleWork("java-warmer", refillers + 2);
  }

  public void start() {
    work.start(this::prepare);
    for (int i = 0; i < refillers; i++) {
      work.start(() -> refill(pool.launchers(), this::startLauncher));
    }
    work.start(() -> refill(pool.hosts(), this::startHost));
  }

  private void prepare() throws InterruptedException {
    Thread.sleep(HEAD_START.toMillis());
    var practice = List.of(new SourceFile("Main.java", Languages.resource("warm-up.java.txt")));
    try {
      if (compiler.compile(practice, false, List.of(), Priority.BACKGROUND)
          instanceof JavacReply.Compiled program) {
        archive.build(program.classes().handover("Main", List.of(), Wiring.standard()));
        rehearsal = program.classes().hosted("Main").orElse(null);
      }
      archiveSettled.countDown();
      for (int i = 0; i < PRACTICE_COMPILATIONS; i++) {
        compiler.compile(practice, false, List.of(), Priority.BACKGROUND);
      }
    } catch (IOException | SandboxException e) {
      LOG.log(
          work.failureLevel(), "Java could not be warmed up, so its verdicts will be slower", e);
      archiveSettled.countDown();
    }
  }

  private WaitingBox startLauncher(int heapMiB) throws InterruptedException {
    return sandbox.startEarly(boxes.launcher(heapMiB, true, archive.extras()));
  }

  /** It has run the judge's own program, and so has linked what most programs need. */
  private SharedHost startHost(int heapMiB) throws InterruptedException {
    SharedHost cold = SharedHost.cold(sandbox, boxes, archive, heapMiB);
    HostedProgram program = rehearsal;
    ServiceCall<?> call =
        program == null ? HostedProgram::greet : program.runOn(new byte[0], REHEARSAL_BYTES);
    return cold.box()
        .callOnce(TO_REHEARSE, Priority.BACKGROUND, call)
        .map(done -> new SharedHost(cold.box(), done.usage().wholeCpu()))
        .orElse(cold);
  }

  private <T> void refill(JvmPool<T> kind, JvmPool.Starter<T> starter) throws InterruptedException {
    archiveSettled.await();
    while (true) {
      try {
        kind.addOne(
            heapMiB -> {
              sandbox.slots().awaitQuiet();
              return starter.start(heapMiB);
            });
      } catch (SandboxException e) {
        LOG.log(work.failureLevel(), "A JVM could not be started early", e);
        Thread.sleep(AFTER_FAILURE.toMillis());
      }
    }
  }

  @Override
  public void close() {
    work.close();
  }
}
