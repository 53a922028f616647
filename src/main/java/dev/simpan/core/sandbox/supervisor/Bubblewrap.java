package dev.simpan.core.sandbox.supervisor;

import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.Mount;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.host.SandboxSettings;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The bubblewrap command that gives a box its namespaces, and all that it sees of the host. */
public final class Bubblewrap {
  /** Not all of /usr: people keep their own things in /usr/local and /usr/src. */
  private static final List<Path> SYSTEM =
      Stream.of(
              "/usr/bin",
              "/usr/lib",
              "/usr/lib64",
              "/usr/libexec",
              "/usr/include",
              "/usr/share",
              "/bin",
              "/lib",
              "/lib64",
              "/etc/alternatives",
              "/etc/ld.so.cache")
          .map(Path::of)
          .toList();

  private static final List<String> DEVICES = List.of("null", "zero", "random", "urandom");
  private static final List<String> STANDARD_STREAMS = List.of("stdin", "stdout", "stderr");

  private final List<String> common;
  private final boolean canSizeTmpfs;
  private final List<Path> secrets;

  private Bubblewrap(List<String> common, boolean canSizeTmpfs, List<Path> secrets) {
    this.common = common;
    this.canSizeTmpfs = canSizeTmpfs;
    this.secrets = secrets;
  }

  public static Bubblewrap find(SandboxSettings settings) throws IOException, InterruptedException {
    Path program =
        Arrays.stream(settings.searchPath().split(":"))
            .map(folder -> Path.of(folder, "bwrap"))
            .filter(path -> path.isAbsolute() && Files.isExecutable(path))
            .findFirst()
            .orElseThrow(() -> new SandboxException(Message.of("sandbox.no-bubblewrap")));
    var help = new ProcessBuilder(program.toString(), "--help").redirectErrorStream(true).start();
    String usage;
    try (var output = help.getInputStream()) {
      usage = new String(output.readAllBytes(), StandardCharsets.UTF_8);
    }
    help.waitFor();
    return new Bubblewrap(commonArguments(program), usage.contains("--size"), settings.secrets());
  }

  static boolean isInEveryBox(Path path) {
    return SYSTEM.stream().anyMatch(path::startsWith);
  }

  /** Before 0.7 it cannot, and only the supervisor's polling bounds the scratch folder. */
  public boolean canSizeTmpfs() {
    return canSizeTmpfs;
  }

  private static List<String> commonArguments(Path program) throws IOException {
    var arguments = new ArrayList<String>();
    Collections.addAll(arguments, program.toString(), "--unshare-all", "--unshare-user");
    Collections.addAll(arguments, "--as-pid-1", "--die-with-parent", "--new-session");
    Collections.addAll(arguments, "--cap-drop", "ALL", "--hostname", "box");
    Collections.addAll(arguments, "--uid", "1000", "--gid", "1000", "--proc", "/proc");
    for (Path path : SYSTEM) {
      if (Files.isSymbolicLink(path)) {
        Collections.addAll(
            arguments, "--symlink", Files.readSymbolicLink(path).toString(), path.toString());
      } else if (Files.exists(path)) {
        Collections.addAll(arguments, "--ro-bind", path.toString(), path.toString());
      }
    }
    for (String device : DEVICES) {
      Collections.addAll(arguments, "--dev-bind", "/dev/" + device, "/dev/" + device);
    }
    for (int fd = 0; fd < STANDARD_STREAMS.size(); fd++) {
      Collections.addAll(
          arguments, "--symlink", "/proc/self/fd/" + fd, "/dev/" + STANDARD_STREAMS.get(fd));
    }
    Collections.addAll(arguments, "--symlink", "/proc/self/fd", "/dev/fd");
    Collections.addAll(arguments, "--symlink", "/tmp", "/dev/shm");
    // Keyrings have no namespace, so this would list those of a judge that is an ordinary user.
    if (Files.exists(Path.of("/proc/keys"))) {
      Collections.addAll(arguments, "--ro-bind", "/dev/null", "/proc/keys");
    }
    return List.copyOf(arguments);
  }

  /** Up to and including the {@code --} before the box's first process. */
  List<String> command(BoxSpec spec, List<Mount> mounts) throws IOException {
    var arguments = new ArrayList<>(common);
    if (canSizeTmpfs) {
      Collections.addAll(arguments, "--size", Long.toString((long) spec.scratchMiB() << 20));
    }
    Collections.addAll(arguments, "--tmpfs", "/tmp", "--dir", "/tmp/out");
    for (Mount mount : mounts) {
      Collections.addAll(arguments, "--ro-bind", mount.source().toString(), mount.target());
    }
    for (String secret : visibleSecrets(mounts)) {
      Collections.addAll(arguments, "--tmpfs", secret, "--remount-ro", secret);
    }
    // Through /proc a program could lower its own priority, or reset its peak memory.
    Collections.addAll(arguments, "--remount-ro", "/proc", "--remount-ro", "/");
    spec.environment()
        .forEach((name, value) -> Collections.addAll(arguments, "--setenv", name, value));
    Collections.addAll(arguments, "--chdir", spec.directory(), "--");
    return arguments;
  }

  /** Where in the box a secret folder would show, the deepest first. */
  private List<String> visibleSecrets(List<Mount> mounts) throws IOException {
    var visible = new ArrayList<String>();
    for (Path secret : secrets) {
      if (!Files.isDirectory(secret)) {
        continue;
      }
      Path real = secret.toRealPath();
      if (isInEveryBox(real)) {
        visible.add(real.toString());
      }
      for (Mount mount : mounts) {
        if (real.startsWith(mount.source())) {
          visible.add(Path.of(mount.target()).resolve(mount.source().relativize(real)).toString());
        }
      }
    }
    return visible.stream().distinct().sorted(Collections.reverseOrder()).toList();
  }
}
