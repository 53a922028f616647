package dev.simpan.core.problem.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.simpan.core.problem.PackageConstants;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** Lays out all of a package but its test data, as plain files with the constants filled in. */
final class DefinitionCopy {
  private static final int MAX_PART_BYTES = 255;
  private static final int MAX_DEPTH = 20;
  private static final Pattern TAKES_CONSTANTS =
      Pattern.compile(
          "(problem_)?statement/.*\\.(md|tex)|(submissions|generators|(in|out)put_\\w+|derived/data)/.*"
              + "|.*\\.format");

  private DefinitionCopy() {}

  static void write(PackageFiles files, Path folder, FaultLog log) throws IOException {
    for (var file : files.byName().entrySet()) {
      String name = file.getKey();
      if (PackageFiles.isData(name)
          && !name.endsWith(".yaml")
          && !(name.startsWith("data/sample/") && name.endsWith(PackageLayout.INTERACTION))) {
        continue;
      }
      String place = PackageFiles.isData(name) ? PackageLayout.DERIVED + "/" + name : name;
      var target = pathFor(folder, place);
      if (target.isEmpty() || !PackageFiles.below(files.byName(), name).isEmpty()) {
        log.error(name, Message.of("package.bad-name"));
      } else {
        Files.createDirectories(target.get().getParent());
        copyContent(file.getValue(), target.get());
        SavedText.tidy(target.get(), place);
      }
    }
    fillConstants(folder, PackageConstants.read(folder, log), log);
  }

  /** Without the source's permissions, which may be those of a read-only checkout. */
  private static void copyContent(Path from, Path to) throws IOException {
    try (var in = Files.newInputStream(from)) {
      Files.copy(in, to);
    }
  }

  private static Optional<Path> pathFor(Path folder, String name) {
    String[] parts = name.split("/");
    boolean fits =
        parts.length <= MAX_DEPTH
            && Arrays.stream(parts).allMatch(part -> part.getBytes(UTF_8).length <= MAX_PART_BYTES);
    return fits ? PackageLayout.inside(folder, name) : Optional.empty();
  }

  private static void fillConstants(Path folder, PackageConstants constants, FaultLog log)
      throws IOException {
    if (constants.values().isEmpty()) {
      return;
    }
    for (Path file : PackageLayout.files(folder)) {
      String name = folder.relativize(file).toString();
      if (TAKES_CONSTANTS.matcher(name).matches() && Files.size(file) <= SmallFile.MAX_BYTES) {
        String text = SmallFile.read(file).orElse("");
        try {
          String filled = constants.fill(text);
          if (!filled.equals(text)) {
            Files.writeString(file, filled);
          }
        } catch (ProblemException e) {
          log.error(name, e.reason());
        }
      }
    }
  }
}
