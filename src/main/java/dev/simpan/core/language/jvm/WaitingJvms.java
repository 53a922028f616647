package dev.simpan.core.language.jvm;

import dev.simpan.core.sandbox.WaitingBox;

/** The JVMs that are started ahead of need: launchers, and a quarter as many hosts for sharing. */
public final class WaitingJvms implements AutoCloseable {
  /** What a waiting JVM holds of its own, with its box. The JDK's files are shared by all. */
  public static final int MIB_PER_JVM = 17;

  private static final int JVMS_PER_HOST = 5;

  /** Until a submission shows the pool how many it needs. */
  private static final int ASSUMED_RUNS = 2;

  private final JvmPool<WaitingBox> launchers;
  private final JvmPool<SharedHost> hosts;

  public WaitingJvms(int budgetMiB, boolean sharing) {
    int all = budgetMiB / MIB_PER_JVM;
    int forSharing = sharing ? all / JVMS_PER_HOST : 0;
    this.launchers = new JvmPool<>(all - forSharing, WaitingBox::close);
    this.hosts = new JvmPool<>(forSharing, SharedHost::close);
  }

  JvmPool<WaitingBox> launchers() {
    return launchers;
  }

  JvmPool<SharedHost> hosts() {
    return hosts;
  }

  /** Says that programs with this memory limit are likely. */
  public void expect(int memoryMiB) {
    launchers.expect(memoryMiB, ASSUMED_RUNS);
    hosts.expect(JvmBoxes.sharedHeapMiB(memoryMiB), 1);
  }

  public int launchersFor(int memoryMiB) {
    return launchers.count(memoryMiB);
  }

  public int hostsFor(int memoryMiB) {
    return hosts.count(JvmBoxes.sharedHeapMiB(memoryMiB));
  }

  /** Stop whatever adds to the pools first. */
  @Override
  public void close() {
    launchers.close();
    hosts.close();
  }
}
