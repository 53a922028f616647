package dev.simpan.core.sandbox.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Whether systemd has handed a cgroup over. A terminal's or tmux's is writable without that, but
 * systemd stops such a unit, with all in it, as soon as one box is killed for its memory.
 *
 * @param systemctl the program to ask
 */
record CgroupDelegation(String systemctl) {
  private static final Pattern UNIT = Pattern.compile(".+\\.(scope|service)");
  private static final Pattern USER_MANAGER = Pattern.compile("user@\\d+\\.service");
  private static final int PATIENCE_SECONDS = 5;

  static CgroupDelegation ofThisHost() {
    return new CgroupDelegation("systemctl");
  }

  /** A cgroup in no unit, such as a container's own, is nobody else's to stop. */
  boolean covers(Path cgroup) {
    Path folder = requireNonNull(cgroup.getRoot());
    String manager = "--system";
    for (Path name : cgroup) {
      folder = folder.resolve(name);
      if (USER_MANAGER.matcher(name.toString()).matches()) {
        // It is always delegated, but to the user's own systemd.
        manager = "--user";
      } else if (UNIT.matcher(name.toString()).matches()) {
        return isMarked(folder) || saysDelegated(manager, name.toString());
      }
    }
    return true;
  }

  /** systemd sets this mark since version 251. */
  private static boolean isMarked(Path unit) {
    try {
      return Files.getAttribute(unit, "user:delegate") instanceof byte[] mark
          && Arrays.equals(mark, new byte[] {'1'});
    } catch (IOException | IllegalArgumentException | UnsupportedOperationException e) {
      return false;
    }
  }

  private boolean saysDelegated(String manager, String unit) {
    try {
      var asked =
          new ProcessBuilder(systemctl, manager, "show", "--property=Delegate", "--", unit)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try {
        return asked.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)
            && "Delegate=yes".equals(asked.inputReader(UTF_8).readLine());
      } finally {
        asked.destroyForcibly();
      }
    } catch (IOException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
