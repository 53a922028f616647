package dev.simpan.core.problem.load;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.Message;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;

/**
 * A package's files by name, from a folder or a zip alike, with every link already followed.
 *
 * @param byName names are relative to the package, with forward slashes
 * @param passedOver the names at the package's top that judging has no use for
 */
record PackageFiles(NavigableMap<String, Path> byName, Set<String> passedOver) {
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
