package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.HostReport.Finding;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxResult;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.BrokenSandboxException;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.files.WorkArea;
import dev.simpan.core.sandbox.files.WorkFolder;
import dev.simpan.core.sandbox.host.FullDisk;
import dev.simpan.core.sandbox.host.HostMemory;
import dev.simpan.core.sandbox.host.SandboxSettings;
import dev.simpan.core.sandbox.supervisor.MountStaging;
import dev.simpan.core.sandbox.supervisor.Supervisor;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs untrusted programs in boxes. {@code docs/sandbox.md} says what a box promises.
 *
 * <p>Every run waits for a slot of its own. A run that the host starved or killed, or that gave way
 * to a submission, is run again, so a result is always the program's own doing. Interrupting the
 * calling thread kills the box. A fault of the judge is a {@link SandboxException}, and one that is
 * not about this run alone is a {@link BrokenSandboxException}.
 */
public final class Sandbox implements AutoCloseable {
  /** Where {@link #boxedJar()} appears in a box. */
  public static final String BOXED_JAR = "/simpan/boxed.jar";

  private static final System.Logger LOG = System.getLogger(Sandbox.class.getName());

  private final WorkArea area;
  private final MountStaging staging;
  private final Mount boxedJar;
  private final SandboxSetup setup;
  private final Slots slots;
  private final BoxRetries attempts;
  private final BoxRunner runs;
  private volatile @Nullable BrokenSandboxException breakdown;
  private final ScheduledExecutorService caretaker =
      Executors.newSingleThreadScheduledExecutor(
          task -> {
            var thread = new Thread(task, "sandbox-caretaker");
            thread.setDaemon(true);
            return thread;
          });

  @SuppressWarnings("FutureReturnValueIgnored") // The caretaker runs until it is shut down.
  private Sandbox(SandboxSettings settings, WorkArea area)
      throws IOException, InterruptedException {
    var memory = HostMemory.read();
    this.area = area;
    this.staging = new MountStaging(area);
    this.boxedJar = new Mount(area.unpack("boxed.jar"), BOXED_JAR);
    this.setup = SandboxSetup.find(settings, area, staging, memory);
    this.slots = new Slots(settings.slots(), memory.budgetMiB(), memory::availableMiB);
    this.attempts = new BoxRetries(slots, memory.totalMiB(), this::testItself);
    this.runs = new BoxRunner(setup.supervisors(), attempts);
    caretaker.scheduleWithFixedDelay(this::keepFresh, 6, 6, TimeUnit.HOURS);
  }

  /** Succeeds only once a real box has run. There is no way to run anything without one. */
  public static Sandbox open(SandboxSettings settings) {
    if (!System.getProperty("os.name").equals("Linux")) {
      throw new SandboxException(Message.of("sandbox.not-linux", System.getProperty("os.name")));
    }
    WorkArea area;
    try {
      area = WorkArea.create(settings.workDirectory());
    } catch (IOException e) {
      throw new SandboxException(
          Message.of("sandbox.work-directory.unwritable", settings.workDirectory(), e));
    }
    Sandbox sandbox = null;
    try {
      sandbox = new Sandbox(settings, area);
      return sandbox;
    } catch (IOException e) {
      throw SandboxException.of(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SandboxException(Message.of("sandbox.closed"));
    } finally {
      if (sandbox == null) {
        delete(area);
      }
    }
  }

  public BoxResult run(BoxRequest request, Priority priority) throws InterruptedException {
    return runs.run(request, priority, () -> null);
  }

  /** Starts a launcher as background work, and returns once it has said that it is ready. */
  public WaitingBox startEarly(BoxSpec spec) throws InterruptedException {
    return new WaitingBox(spec, Supervisor.Mode.HANDSHAKE, runs);
  }

  /** The same for a command that is no launcher, and so starts only with its run. */
  public WaitingBox buildEarly(BoxSpec spec) throws InterruptedException {
    return new WaitingBox(spec, Supervisor.Mode.PLAIN, runs);
  }

  public ServiceBox service(BoxSpec spec) {
    return new ServiceBox(spec, setup.supervisors(), attempts);
  }

  /** Like services, of which {@code kept} stay alive between calls. */
  public ServicePool services(BoxSpec spec, int kept) {
    return new ServicePool(spec, kept, () -> service(spec), attempts);
  }

  public WorkFolder newFolder() {
    try {
      return area.newFolder();
    } catch (IOException e) {
      if (!isClosed()) {
        area.check();
      }
      throw SandboxException.of(e);
    }
  }

  /** The Java code that runs inside boxes. */
  public Mount boxedJar() {
    return boxedJar;
  }

  /** What a box needs in order to find a JDK or another tool at its real path on the host. */
  public List<Mount> installation(Path home) {
    try {
      return staging.installation(home);
    } catch (IOException e) {
      throw SandboxException.of(e);
    }
  }

  public Slots slots() {
    return slots;
  }

  public HostReport report() {
    HostReport report = setup.report();
    Path disk = area.parent();
    if (!FullDisk.isNear(disk)) {
      return report;
    }
    var low = Message.of("sandbox.disk-low", disk, FullDisk.freeBytes(disk) >> 20);
    return report.with(List.of(new Finding(HostReport.Level.WEAK, low)));
  }

  /** Throws a {@link BrokenSandboxException} if it is known to be broken. It runs no box. */
  public void check() {
    BrokenSandboxException known = breakdown;
    if (known != null) {
      throw known;
    }
    area.check();
  }

  private void testItself() throws InterruptedException {
    if (isClosed()) {
      return;
    }
    try {
      area.check();
      SandboxSetup.tryBox(setup.supervisors());
    } catch (SandboxException e) {
      var broken = new BrokenSandboxException(e.reason(), e);
      breakdown = broken;
      throw broken;
    }
  }

  private boolean isClosed() {
    return caretaker.isShutdown();
  }

  private void keepFresh() {
    try {
      area.keepFresh();
    } catch (IOException e) {
      LOG.log(Level.DEBUG, "A work folder went away while it was being refreshed", e);
    }
  }

  /** Kills every box, and deletes every work folder. */
  @Override
  public void close() {
    caretaker.shutdownNow();
    setup.supervisors().close();
    delete(area);
  }

  private static void delete(WorkArea area) {
    try {
      area.close();
    } catch (IOException e) {
      LOG.log(Level.WARNING, "Could not delete " + area.path() + "; the next start will", e);
    }
  }
}
