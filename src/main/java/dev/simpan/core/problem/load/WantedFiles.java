package dev.simpan.core.problem.load;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SearchAidsReader;
import dev.simpan.core.problem.program.Testlib;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells the files of a package that Simpan has a use for.
 *
 * @param named the files and folders that {@code simpan.yaml} names, wherever they are
 */
record WantedFiles(Set<String> named) {
  static final WantedFiles STANDARD = new WantedFiles(Set.of());

  private static final Set<String> KNOWN_AT_TOP =
      Stream.of(
              List.of(
                  PackageLayout.PROBLEM_YAML,
                  PackageLayout.SIMPAN_YAML,
                  PackageLayout.DOMJUDGE_INI,
                  PackageLayout.DATA,
                  PackageLayout.ENGINE,
                  PackageLayout.REPLAY,
                  PackageLayout.SUBMISSIONS,
                  PackageLayout.ATTACHMENTS,
                  PackageLayout.STARTERS,
                  PackageLayout.OUTPUT_VALIDATOR,
                  PackageLayout.LEGACY_OUTPUT_VALIDATORS,
                  PackageLayout.GRADERS,
                  Testlib.HEADER,
                  "problem.pdf",
                  "include",
                  "static_validator"),
              PackageLayout.STATEMENT_FOLDERS,
              PackageLayout.VALIDATOR_FOLDERS)
          .flatMap(List::stream)
          .collect(Collectors.toSet());

  static WantedFiles by(@Nullable Path simpanYaml) {
    return simpanYaml == null ? STANDARD : new WantedFiles(SearchAidsReader.namesIn(simpanYaml));
  }

  /** Whether a file or folder of this name is needed, or holds what is. */
  boolean includes(String name) {
    String[] parts = name.split("/");
    return name.equals(PackageLayout.TIME_LIMIT_FILE)
        || ((KNOWN_AT_TOP.contains(parts[0]) || leadsToANamedFile(name))
            && Arrays.stream(parts).noneMatch(PackageLayout::isIgnored));
  }

  /** The name's first part, if that is why it is not wanted. */
  Optional<String> unknownTop(String name) {
    return Optional.of(name.split("/", 2)[0])
        .filter(top -> !includes(top) && !PackageLayout.isIgnored(top));
  }

  private boolean leadsToANamedFile(String name) {
    return named.stream()
        .anyMatch(path -> (name + "/").startsWith(path + "/") || path.startsWith(name + "/"));
  }
}
