package dev.simpan.core.problem.program;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.fault.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The header that Polygon's programs include. Simpan has no copy of its own. A package keeps one at
 * its top, for all of its programs that have none beside them.
 */
public final class Testlib {
  public static final String HEADER = "testlib.h";
  public static final int MAX_BYTES = SmallFile.MAX_BYTES;

  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+[\"<](?:[\\w.]++/)*+testlib\\.h[\">]");
  private static final Pattern SOURCE = Pattern.compile(".*\\.(cc|cpp|cxx|c\\+\\+|C)");

  private Testlib() {}

  /** Whether the text is the header, and not a page about it or some other file. */
  public static boolean isHeader(String text) {
    return text.contains("_TESTLIB_H_")
        && text.contains("registerTestlibCmd")
        && !text.stripLeading().startsWith("<");
  }

  public static boolean isIncludedIn(String source) {
    return INCLUDE.matcher(source).find();
  }

  public static boolean isUsedBy(Path program) {
    return PackageLayout.files(program).stream()
        .anyMatch(
            file ->
                SOURCE.matcher(PackageLayout.name(file)).matches()
                    && isIncludedIn(SmallFile.read(file).orElse("")));
  }

  /** Whether it uses the header, and has no copy of its own. */
  public static boolean isWantedBy(Path program) {
    return PackageLayout.files(program).stream().noneMatch(file -> file.endsWith(HEADER))
        && isUsedBy(program);
  }

  /** Gives the package this copy, if it has none and one of these programs wants it. */
  public static void supply(Path folder, List<Path> programs, Optional<Path> copy)
      throws IOException {
    if (copy.isPresent()
        && !Files.exists(folder.resolve(HEADER))
        && programs.stream().anyMatch(Testlib::isWantedBy)) {
      Files.write(folder.resolve(HEADER), Files.readAllBytes(copy.get()));
    }
  }

  /** Lays the program out in an empty folder, with its package's header beside it. */
  static Path stage(Path program, Path folder) throws ProblemException, IOException {
    Files.copy(
        headerFor(program).orElseThrow(() -> new ProblemException("package.no-testlib")),
        folder.resolve(HEADER));
    for (Path file : PackageLayout.files(program)) {
      Path copy =
          folder.resolve(
              file.equals(program)
                  ? PackageLayout.name(file)
                  : program.relativize(file).toString());
      Files.createDirectories(copy.getParent());
      if (isUsedBy(file)) {
        Files.writeString(copy, withPlainInclude(SmallFile.read(file).orElse("")));
      } else {
        Files.copy(file, copy);
      }
    }
    return folder;
  }

  /** So that a copy beside the source is found, wherever its author kept theirs. */
  public static String withPlainInclude(String source) {
    return INCLUDE.matcher(source).replaceAll("#include \"" + HEADER + "\"");
  }

  /** The one at the top of the package that holds the program. */
  static Optional<Path> headerFor(Path program) {
    Path top = program.getParent();
    while (top != null
        && !Files.exists(top.resolve(PackageLayout.PROBLEM_YAML))
        && !Files.exists(top.resolve(PackageLayout.DOMJUDGE_INI))) {
      top = top.getParent();
    }
    return Optional.ofNullable(top)
        .map(found -> found.resolve(HEADER))
        .filter(Files::isRegularFile);
  }
}
