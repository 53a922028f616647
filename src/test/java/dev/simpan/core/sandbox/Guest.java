package dev.simpan.core.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A virtual machine with cgroup v2, emulated so that it needs no KVM. It has no network, boots the
 * distribution's kernel, and sees the host's files read-only.
 */
final class Guest {
  private static final boolean ARM = System.getProperty("os.arch").equals("aarch64");

  private Guest() {}

  /**
   * Runs a command in a cgroup delegated to its user, and returns the console.
   *
   * @param shared a folder that the guest sees at the same path, although it has its own /tmp
   */
  static String run(List<String> command, int user, Path shared, Path scratch) throws Exception {
    Path kernel =
        Host.children(Path.of("/boot")).stream()
            .filter(
                path ->
                    path.toString().matches(".*/vmlinuz-.*") && !path.toString().contains("cloud"))
            .max(Comparator.naturalOrder())
            .orElseThrow(() -> new AssertionError("No kernel in /boot: see setup/packages"));
    Path initramfs =
        initramfs(
            kernel.toString().replaceFirst(".*/vmlinuz-", ""), command, user, shared, scratch);

    var qemu = new ArrayList<>(List.of("timeout", "-s", "KILL", "15m"));
    qemu.addAll(ARM ? List.of("qemu-system-aarch64", "-M", "virt") : List.of("qemu-system-x86_64"));
    Collections.addAll(qemu, "-cpu", ARM ? "cortex-a72" : "qemu64", "-accel", "tcg,thread=multi");
    Collections.addAll(qemu, "-smp", "2", "-m", "2048", "-nographic", "-no-reboot", "-nic", "none");
    Collections.addAll(qemu, "-kernel", kernel.toString(), "-initrd", initramfs.toString());
    Collections.addAll(
        qemu,
        "-append",
        "quiet loglevel=1 panic=-1 mitigations=off console=" + (ARM ? "ttyAMA0" : "ttyS0"));
    Collections.addAll(
        qemu,
        "-virtfs",
        "local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap");
    return Host.run(qemu);
  }

  private static Path initramfs(
      String version, List<String> command, int user, Path shared, Path scratch)
      throws IOException, InterruptedException {
    Path root = Files.createDirectories(scratch.resolve("initramfs"));
    Files.copy(Path.of("/bin/busybox"), root.resolve("busybox"));
    Files.copy(Prober.source("guest-init.sh"), root.resolve("init"));
    Host.opened(root.resolve("init"));
    Files.writeString(root.resolve("user"), Integer.toString(user));
    Files.writeString(root.resolve("shared"), shared.toString());
    Files.writeString(root.resolve("command"), String.join("\0", command));

    String modules =
        Host.run(
            List.of(
                "/sbin/modprobe",
                "-S",
                version,
                "--show-depends",
                "-a",
                "virtio_pci",
                "9pnet_virtio",
                "9p"));
    List<Path> inOrder =
        modules
            .lines()
            .filter(line -> line.startsWith("insmod "))
            .map(line -> Path.of(line.split(" ")[1]))
            .distinct()
            .toList();
    for (int i = 0; i < inOrder.size(); i++) {
      Files.copy(
          inOrder.get(i),
          root.resolve("module-%02d-%s".formatted(i, inOrder.get(i).getFileName())));
    }
    Host.run(
        List.of(
            "sh",
            "-c",
            "cd \"$0\" && find . | ./busybox cpio -o -H newc >../initrd",
            root.toString()));
    return scratch.resolve("initrd");
  }
}
