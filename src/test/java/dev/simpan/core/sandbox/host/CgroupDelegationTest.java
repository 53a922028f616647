package dev.simpan.core.sandbox.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.sandbox.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Folders stand in for the cgroups, and a script for systemd. */
class CgroupDelegationTest {
  private static final String USER = "user.slice/user-1000.slice/user@1000.service/app.slice/";
  private static final String SYSTEMCTL =
      """
      #!/bin/sh
      case "$1 $5" in
        "--user run-r1.scope" | "--system simpan.service" | "--system user@1000.service")
          echo Delegate=yes ;;
        *) echo Delegate=no ;;
      esac
      """;

  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({
    USER + "vte-spawn-1.scope, POLLING",
    USER + "tmux-spawn-2.scope/pane, POLLING",
    USER + "simpan.service, POLLING",
    "user.slice/user-0.slice/session-3.scope, POLLING",
    "system.slice/cron.service, POLLING",
    USER + "run-r1.scope, CGROUP_V2",
    "system.slice/simpan.service, CGROUP_V2",
    "system.slice/simpan.service/main, CGROUP_V2",
    "no-unit, CGROUP_V2",
  })
  void aWritableCgroupIsUsedOnlyIfItsUnitDelegates(String cgroup, Accounting expected)
      throws IOException {
    Path systemctl = Host.opened(Files.writeString(root.resolve("systemctl"), SYSTEMCTL));
    assertThat(accounting(root.resolve(cgroup), systemctl)).isEqualTo(expected);
  }

  @Test
  void aUnitThatNobodyAnswersForIsNotUsed() throws IOException {
    assertThat(accounting(root.resolve(USER + "run-r1.scope"), root.resolve("missing")))
        .isEqualTo(Accounting.POLLING);
  }

  private static Accounting accounting(Path cgroup, Path systemctl) throws IOException {
    Files.createDirectories(cgroup);
    Files.writeString(cgroup.resolve("cgroup.subtree_control"), "memory pids\n");
    return Cgroups.v2(cgroup, new CgroupDelegation(systemctl.toString())).accounting();
  }
}
