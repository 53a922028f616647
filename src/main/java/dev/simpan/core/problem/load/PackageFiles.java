package dev.simpan.core.problem.load;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;

/**
 * A package's files by name, from a folder or a zip alike, with every link already followed.
 *
 * @param byName names are relative to the package, with forward slashes
 * @param passedOver the names at the package's top that judging has no use for
 * @param converted whether it was made of another kind, whose tests may come without answers
 */
record PackageFiles(NavigableMap<String, Path> byName, Set<String> passedOver, boolean converted) {
  /** Those of an ICPC package's files that judging has a use for. */
  static PackageFiles wantedAmong(NavigableMap<String, Path> all) {
    var wanted = WantedFiles.by(all.get(PackageLayout.SIMPAN_YAML));
    var passedOver =
        all.keySet().stream()
            .flatMap(name -> wanted.unknownTop(name).stream())
            .collect(Collectors.toSet());
    all.keySet().removeIf(name -> !wanted.includes(name));
    return new PackageFiles(all, passedOver, /* converted= */ false);
  }

  static boolean isData(String name) {
    return name.equals(PackageLayout.DATA) || name.startsWith(PackageLayout.DATA + "/");
  }

  /** A problem can do without an example or a picture, and not without a test. */
  static void reportBadLink(String name, FaultLog log) {
    if (isData(name)) {
      log.error(name, Message.of("package.bad-link"));
    } else {
      log.warn(name, Message.of("package.bad-link"));
    }
  }

  static <T> SortedMap<String, T> below(NavigableMap<String, T> byName, String folder) {
    return byName.subMap(folder + "/", folder + (char) ('/' + 1));
  }
}
