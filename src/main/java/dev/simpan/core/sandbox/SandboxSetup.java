package dev.simpan.core.sandbox;

import dev.simpan.core.sandbox.HostReport.Finding;
import dev.simpan.core.sandbox.HostReport.Level;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.files.WorkArea;
import dev.simpan.core.sandbox.host.Accounting;
import dev.simpan.core.sandbox.host.Cgroups;
import dev.simpan.core.sandbox.host.HostMemory;
import dev.simpan.core.sandbox.host.SandboxSettings;
import dev.simpan.core.sandbox.supervisor.Bubblewrap;
import dev.simpan.core.sandbox.supervisor.MountStaging;
import dev.simpan.core.sandbox.supervisor.Supervisors;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The strongest way to run boxes that this host has been seen to allow. */
record SandboxSetup(Supervisors supervisors, HostReport report) {
  private static final BoxRequest TRIAL =
      BoxRequest.of(
          BoxSpec.of(List.of("true")).withMemoryMiB(32), BoxLimits.of(Duration.ofSeconds(10), 0));

  static SandboxSetup find(
      SandboxSettings settings, WorkArea area, MountStaging staging, HostMemory memory)
      throws IOException, InterruptedException {
    var bubblewrap = Bubblewrap.find(settings.withSecret(area.path()));
    Path program = area.unpack("supervisor");
    if (!Files.isExecutable(program)
        || (area.ownedByRoot() && !MountStaging.isReachable(area.path()))) {
      throw new SandboxException(
          Message.of("sandbox.work-directory.unusable", settings.workDirectory()));
    }
    var cgroups =
        settings.cgroups() ? Cgroups.find() : Cgroups.none(Message.of("sandbox.cgroup.off"));
    for (String abandoned : area.deleteAbandoned()) {
      removeCgroupsOf(abandoned, cgroups);
    }

    Supervisors supervisors;
    try {
      supervisors = tried(new Supervisors(program, area.name(), staging, bubblewrap, cgroups));
    } catch (SandboxException e) {
      if (cgroups.accounting() == Accounting.POLLING) {
        throw e;
      }
      cgroups =
          Cgroups.none(Message.of("sandbox.cgroup.failed", UiLanguage.ENGLISH.say(e.reason())));
      supervisors = tried(new Supervisors(program, area.name(), staging, bubblewrap, cgroups));
    }

    var findings = new ArrayList<Finding>();
    findings.add(
        ok(area.ownedByRoot() ? "sandbox.works-as-box-user" : "sandbox.works", WorkArea.BOX_USER));
    findings.addAll(ofAccounting(cgroups));
    if (!bubblewrap.canSizeTmpfs()) {
      findings.add(new Finding(Level.WEAK, Message.of("sandbox.old-bubblewrap")));
    }
    findings.add(ok("sandbox.capacity", settings.slots(), memory.budgetMiB(), memory.totalMiB()));
    return new SandboxSetup(supervisors, new HostReport(cgroups.accounting(), findings));
  }

  /** Only a supervisor that was killed along with its owner leaves one. */
  private static void removeCgroupsOf(String areaName, Cgroups cgroups) {
    try {
      cgroups.removeAll(areaName + "-*");
    } catch (IOException e) {
      // Its owner died a moment ago, and its supervisor is about to remove it.
    }
  }

  private static Supervisors tried(Supervisors supervisors) throws InterruptedException {
    boolean works = false;
    try {
      tryBox(supervisors);
      works = true;
      return supervisors;
    } finally {
      if (!works) {
        supervisors.close();
      }
    }
  }

  /** Runs the simplest of boxes, and waits for no slot. */
  static void tryBox(Supervisors supervisors) throws InterruptedException {
    var attempts = new BoxRetries(new Slots(1, 0, () -> 0), Long.MAX_VALUE);
    var result = new BoxRunner(supervisors, attempts).run(TRIAL, Priority.SUBMISSION, () -> null);
    if (!result.succeeded()) {
      throw new SandboxException(
          Message.of("sandbox.trial", result.ending(), result.exitCode(), result.signal()));
    }
  }

  private static List<Finding> ofAccounting(Cgroups cgroups) {
    if (cgroups.accounting() != Accounting.POLLING) {
      return List.of(new Finding(Level.OK, cgroups.description()));
    }
    var findings = new ArrayList<Finding>();
    findings.add(new Finding(Level.WEAK, Message.of("sandbox.polling")));
    findings.add(new Finding(Level.WEAK, cgroups.description()));
    if (!Supervisors.countsTasksPerBox()) {
      findings.add(new Finding(Level.WEAK, Message.of("sandbox.old-kernel")));
    }
    return findings;
  }

  private static Finding ok(String key, Object... arguments) {
    return new Finding(Level.OK, Message.of(key, arguments));
  }
}
