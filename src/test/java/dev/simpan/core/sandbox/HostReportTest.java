package dev.simpan.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.simpan.core.sandbox.HostReport.Level;
import dev.simpan.core.sandbox.host.Accounting;
import dev.simpan.core.sandbox.host.HostDiagnosis;
import dev.simpan.core.sandbox.host.SandboxSettings;
import dev.simpan.core.text.UiLanguage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostReportTest {
  private static String said(HostReport report, Level level) {
    return report.findings().stream()
        .filter(finding -> finding.level() == level)
        .map(finding -> UiLanguage.ENGLISH.say(finding.message()))
        .reduce("", String::concat);
  }

  @Test
  void withoutACgroupItSaysWhatIsWeakerAndHowToGetOne() {
    var report = HostReport.examine(SandboxSettings.from(Map.of("SIMPAN_CGROUPS", "off")));

    assertThat(report.accounting()).isEqualTo(Accounting.POLLING);
    assertThat(said(report, Level.WEAK)).contains("pass its memory limit", "Unset SIMPAN_CGROUPS");
  }

  @Test
  void withoutBubblewrapThereIsNoSandboxAndNothingIsLeft(@TempDir Path empty) {
    var report =
        HostReport.examine(
            SandboxSettings.from(Map.of("PATH", empty.toString())).withWorkDirectory(empty));

    assertThat(report.works()).isFalse();
    assertThat(said(report, Level.FAULT)).contains("apt-get install bubblewrap");
    assertThat(empty).isEmptyDirectory();
  }

  @Test
  void aBubblewrapThatBuildsNoBoxRunsNothing(@TempDir Path tools) throws Exception {
    Host.opened(Files.writeString(Host.opened(tools).resolve("bwrap"), "#!/bin/sh\nexit 0\n"));

    assertThat(HostReport.examine(SandboxSettings.from(Map.of("PATH", tools.toString()))).works())
        .isFalse();
  }

  @Test
  void aMissingWorkDirectoryIsNamed(@TempDir Path folder) {
    var report =
        HostReport.examine(SandboxSettings.from(Map.of("SIMPAN_WORK_DIR", folder + "/gone")));

    assertThat(said(report, Level.FAULT)).contains("/gone", "SIMPAN_WORK_DIR");
  }

  @Test
  void slotsComeFromTheEnvironment() {
    assertThat(SandboxSettings.from(Map.of("SIMPAN_SLOTS", " 7 ")).slots()).isEqualTo(7);
    assertThatThrownBy(() -> SandboxSettings.from(Map.of("SIMPAN_SLOTS", "-1")))
        .hasMessageContaining("SIMPAN_SLOTS");
  }

  @ParameterizedTest
  @CsvSource({
    "proc/sys/user/max_user_namespaces, 0, No space left; creating new namespace, max_user_namespaces=",
    "proc/sys/kernel/unprivileged_userns_clone, 0, No permissions to create new namespace, userns_clone=1",
    "proc/sys/kernel/apparmor_restrict_unprivileged_userns, 1, setting up uid map, apparmor_parser",
    "proc/sys/kernel/apparmor_restrict_unprivileged_userns, 1, loopback: Failed RTM_NEWADDR, AppArmor",
    ".dockerenv, '', Can't mount proc on /newroot/proc, seccomp profile",
    "other, '', Creating new namespace failed, RestrictNamespaces",
    ".dockerenv, '', Can't find source path /jdk, could not be started",
  })
  void aComplaintIsTracedToTheHostsSetting(
      String file, String content, String complaint, String fix, @TempDir Path root)
      throws Exception {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), content + "\n");

    assertThat(UiLanguage.ENGLISH.say(new HostDiagnosis(root).explain("bwrap: " + complaint)))
        .contains(complaint, fix);
  }

  @ParameterizedTest
  @CsvSource({
    "unconfined, SIMPAN_APPARMOR=simpan-worker",
    "docker-default (enforce), apparmor_parser -r /etc/apparmor.d/simpan-worker",
    "simpan-worker (unconfined), seccomp profile",
  })
  void aContainerOnAHostThatRestrictsNamespacesGetsTheHostsFix(
      String settings, String fix, @TempDir Path root) throws Exception {
    Files.createFile(root.resolve(".dockerenv"));
    Path sysctls = Files.createDirectories(root.resolve("proc/sys/kernel"));
    Files.writeString(sysctls.resolve("apparmor_restrict_unprivileged_userns"), "1\n");
    Path attributes = Files.createDirectories(root.resolve("proc/self/attr"));
    Files.writeString(attributes.resolve("current"), settings + "\n");
    assertThat(UiLanguage.ENGLISH.say(new HostDiagnosis(root).explain("bwrap: setting up uid map")))
        .contains(fix);
  }
}
