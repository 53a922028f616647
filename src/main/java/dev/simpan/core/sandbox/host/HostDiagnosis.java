package dev.simpan.core.sandbox.host;

import dev.simpan.core.text.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Finds the setting of the host behind a box that could not be built.
 *
 * @param root where /proc and a container's marks are
 */
public record HostDiagnosis(Path root) {
  private static final Pattern ABOUT_NAMESPACES =
      Pattern.compile(
          "(?is)bwrap: .*(namespace|uid map|gid map|loopback|make / slave|pivot_root|mount proc).*");

  public static HostDiagnosis ofThisHost() {
    return new HostDiagnosis(Path.of("/"));
  }

  /**
   * @param complaint what bubblewrap or the supervisor printed
   */
  public Message explain(String complaint) {
    return Message.of("sandbox." + cause(complaint), complaint);
  }

  private String cause(String complaint) {
    if (complaint.contains("libseccomp")) {
      return "no-libseccomp";
    }
    if (!ABOUT_NAMESPACES.matcher(complaint).matches()) {
      return "no-launch";
    }
    if (sysctl("user/max_user_namespaces").equals("0")) {
      return "userns.none-allowed";
    }
    if (sysctl("kernel/unprivileged_userns_clone").equals("0")) {
      return "userns.privileged-only";
    }
    boolean restricted = sysctl("kernel/apparmor_restrict_unprivileged_userns").equals("1");
    if (Files.exists(root.resolve(".dockerenv"))
        || Files.exists(root.resolve("run/.containerenv"))) {
      return restricted && !hasOwnProfile() ? "userns.container-apparmor" : "userns.container";
    }
    return restricted ? "userns.apparmor" : "userns.blocked";
  }

  private boolean hasOwnProfile() {
    return KernelFiles.text(root.resolve("proc/self/attr/current")).startsWith("simpan-worker");
  }

  private String sysctl(String name) {
    return KernelFiles.text(root.resolve("proc/sys").resolve(name));
  }
}
