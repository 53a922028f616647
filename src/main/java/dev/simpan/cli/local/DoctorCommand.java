package dev.simpan.cli.local;

import dev.simpan.cli.terminal.Terminal;
import dev.simpan.core.judge.ToolchainCheck;
import dev.simpan.core.sandbox.HostReport;
import dev.simpan.core.sandbox.HostReport.Finding;
import dev.simpan.core.sandbox.HostReport.Level;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.host.SandboxSettings;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "doctor",
    description = "Check that this host can judge, and name the fix for each fault.",
    exitCodeListHeading = "Exit status:%n",
    exitCodeList = {"0:It can judge, perhaps with weaker limits.", "1:There is a fault."})
public final class DoctorCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  private final Set<Level> seen = EnumSet.of(Level.OK);

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (var sandbox = Sandbox.open(SandboxSettings.defaults())) {
      sandbox.report().findings().forEach(this::show);
      new ToolchainCheck(sandbox, System.getenv()).examine(this::show);
    } catch (SandboxException e) {
      HostReport.of(e).findings().forEach(this::show);
    }
    boolean faulty = seen.contains(Level.FAULT);
    out().print("");
    out()
        .say(faulty ? "doctor.faulty" : seen.contains(Level.WEAK) ? "doctor.weak" : "doctor.sound");
    return faulty ? 1 : 0;
  }

  private void show(Finding finding) {
    seen.add(finding.level());
    String key = "doctor.level." + finding.level().name().toLowerCase(Locale.ROOT);
    out().say(key, out().uiLanguage().say(finding.message()));
  }

  private Terminal out() {
    return new Terminal(spec.commandLine().getOut(), UiLanguage.of(Locale.getDefault()));
  }
}
