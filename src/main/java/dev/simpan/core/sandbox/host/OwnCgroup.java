package dev.simpan.core.sandbox.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the folders of the cgroups that this process is in, from two files of /proc/self. */
record OwnCgroup(String memberships, String mountinfo) {
  private static final Pattern ESCAPE = Pattern.compile("\\\\([0-7]{3})");

  static OwnCgroup read() {
    return new OwnCgroup(
        KernelFiles.text(Path.of("/proc/self/cgroup")),
        KernelFiles.text(Path.of("/proc/self/mountinfo")));
  }

  Optional<Path> v2() {
    return folder("cgroup2", "");
  }

  Optional<Path> v1(String controller) {
    return folder("cgroup", controller);
  }

  private Optional<Path> folder(String filesystem, String controller) {
    return memberships
        .lines()
        .map(line -> line.split(":", 3))
        .filter(fields -> fields.length == 3 && lists(fields[1], controller))
        .findFirst()
        .flatMap(fields -> mounted(filesystem, controller, Path.of(fields[2])));
  }

  private Optional<Path> mounted(String filesystem, String controller, Path cgroup) {
    Path folder = null;
    for (String line : mountinfo.split("\n")) {
      String[] halves = line.split(" - ", 2);
      String[] mount = halves[0].split(" ");
      String[] kind = halves[halves.length - 1].split(" ");
      if (kind.length == 3
          && kind[0].equals(filesystem)
          && (controller.isEmpty() || lists(kind[2], controller))) {
        // A container may see only its own part of the tree.
        Path top = unescape(mount[3]);
        if (cgroup.startsWith(top) && cgroup.normalize().equals(cgroup)) {
          folder = unescape(mount[4]).resolve(top.relativize(cgroup));
        }
      }
    }
    return Optional.ofNullable(folder);
  }

  private static boolean lists(String commaSeparated, String word) {
    return List.of(commaSeparated.split(",", -1)).contains(word);
  }

  private static Path unescape(String path) {
    return Path.of(
        ESCAPE
            .matcher(path)
            .replaceAll(octal -> "\\" + (char) Integer.parseInt(octal.group(1), 8)));
  }
}
