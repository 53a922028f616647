package dev.simpan.core.sandbox.supervisor;

import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.files.WorkArea;
import dev.simpan.core.sandbox.files.WorkFolder;
import dev.simpan.core.sandbox.host.Accounting;
import dev.simpan.core.sandbox.host.Cgroups;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Starts supervisors, and sees that each leaves nothing behind. There is no other way to a box. */
public final class Supervisors implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Supervisors.class.getName());
  private static final String INIT = "/simpan/init";
  private static final int CLEAN_UP_TRIES = 100;

  private final Path program;
  private final String areaName;
  private final MountStaging staging;
  private final Bubblewrap bubblewrap;
  private final Cgroups cgroups;
  private final AtomicLong boxes = new AtomicLong();
  private final Set<Supervisor> live = ConcurrentHashMap.newKeySet();
  private final ReadWriteLock closing = new ReentrantReadWriteLock();
  private final ExecutorService listeners =
      Executors.newCachedThreadPool(
          task -> {
            var thread = new Thread(task, "box-listener");
            thread.setDaemon(true);
            return thread;
          });

  public Supervisors(
      Path program, String areaName, MountStaging staging, Bubblewrap bubblewrap, Cgroups cgroups) {
    this.program = program;
    this.areaName = areaName;
    this.staging = staging;
    this.bubblewrap = bubblewrap;
    this.cgroups = cgroups;
  }

  public Supervisor start(BoxSpec spec, Supervisor.Mode mode) throws IOException {
    return start(spec, mode, List.of());
  }

  /** For another box to {@linkplain #join join}, once this one is ready. */
  public Supervisor startInteractor(BoxSpec spec, Supervisor.Mode mode) throws IOException {
    return start(spec, mode, List.of("interactor=1"));
  }

  public Supervisor join(
      Supervisor interactor, boolean recorded, BoxSpec spec, Supervisor.Mode mode)
      throws IOException {
    return start(spec, mode, List.of("peer=" + interactor.pid(), "recorded=" + (recorded ? 1 : 0)));
  }

  private Supervisor start(BoxSpec spec, Supervisor.Mode mode, List<String> role)
      throws IOException {
    String name = areaName + "-" + boxes.incrementAndGet();
    var copies = new ArrayList<WorkFolder>();
    closing.readLock().lock();
    try {
      if (listeners.isShutdown()) {
        throw new SandboxException(Message.of("sandbox.closed"));
      }
      var builder = new ProcessBuilder(command(name, spec, mode, role, copies));
      builder.environment().clear();
      var supervisor = new Supervisor(builder.directory(Path.of("/").toFile()).start());
      live.add(supervisor);
      listeners.execute(() -> attend(supervisor, name, copies));
      return supervisor;
    } catch (IOException e) {
      copies.forEach(WorkFolder::close);
      throw e;
    } finally {
      closing.readLock().unlock();
    }
  }

  /** Fails if a sealed file that the box would see has gone. */
  public void requireMounts(BoxSpec spec) throws NoSuchFileException {
    staging.requireWhole(spec.mounts());
  }

  private List<String> command(
      String name, BoxSpec spec, Supervisor.Mode mode, List<String> role, List<WorkFolder> copies)
      throws IOException {
    requireMounts(spec);
    var mounts = new ArrayList<>(List.of(new Mount(program, INIT)));
    for (Mount mount : spec.mounts()) {
      mounts.add(staging.stage(mount, copies));
    }
    String scratch = "scratch=" + bytes(spec.scratchMiB());
    String tasks = "tasks=" + spec.processes();

    var command = new ArrayList<String>();
    Collections.addAll(command, program.toString(), "watch", "mode=" + mode, scratch, tasks);
    Collections.addAll(command, "memory=" + bytes(spec.memoryMiB()), "user=" + WorkArea.BOX_USER);
    command.addAll(role);
    command.addAll(cgroups.options(name));
    command.add("--");
    command.addAll(bubblewrap.command(spec, mounts));
    Collections.addAll(command, INIT, "init", "mode=" + mode, scratch);
    command.add("stack=" + bytes(spec.stackMiB()));
    if (cgroups.accounting() == Accounting.POLLING && countsTasksPerBox()) {
      command.add(tasks);
    }
    command.add("--");
    command.addAll(spec.command());
    return command;
  }

  private static long bytes(int mebibytes) {
    return (long) mebibytes << 20;
  }

  /** Before Linux 5.14, RLIMIT_NPROC counted all the processes of a user, in a box or not. */
  public static boolean countsTasksPerBox() {
    return !System.getProperty("os.version").matches("([34]\\.|5\\.(\\d|1[0-3])\\b).*");
  }

  private void attend(Supervisor supervisor, String name, List<WorkFolder> copies) {
    try {
      boolean tidy = supervisor.listen();
      copies.forEach(WorkFolder::close);
      if (!tidy) {
        removeCgroup(name);
        cgroups.repair();
      }
    } catch (IOException | InterruptedException | SandboxException e) {
      LOG.log(Level.WARNING, "Could not clean up after box " + name, e);
    } finally {
      live.remove(supervisor);
    }
  }

  /** The box of a killed supervisor is still dying, and until then its cgroup is busy. */
  private void removeCgroup(String name) throws IOException, InterruptedException {
    for (int tries = 1; ; tries++) {
      try {
        cgroups.removeAll(name);
        return;
      } catch (IOException e) {
        if (tries == CLEAN_UP_TRIES) {
          throw e;
        }
        Thread.sleep(50);
      }
    }
  }

  /** Kills every box, and waits until all are gone. */
  @Override
  public void close() {
    closing.writeLock().lock();
    try {
      listeners.shutdown();
    } finally {
      closing.writeLock().unlock();
    }
    live.forEach(Supervisor::cancel);
    live.forEach(Supervisor::close);
    try {
      listeners.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
