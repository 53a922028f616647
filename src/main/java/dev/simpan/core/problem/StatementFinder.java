package dev.simpan.core.problem;

import dev.simpan.core.problem.Statement.Format;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds a package's statements, and the titles that old packages keep only in them. */
final class StatementFinder {
  private static final List<Pattern> TITLES =
      List.of(
          Pattern.compile("(?m)^%%\\s*plainproblemname:(.+)$"),
          Pattern.compile("(?m)^[ \\t]*\\\\problemname\\{(.+)}"),
          Pattern.compile("(?m)^[ \\t]*\\\\begin\\{problem}\\{([^{}]+)}"));

  private StatementFinder() {}

  /** The most preferred come first. */
  static List<Statement> find(Path folder) {
    var files = new ArrayList<Path>();
    PackageLayout.STATEMENT_FOLDERS.forEach(
        name -> files.addAll(PackageLayout.children(folder.resolve(name))));
    // DOMjudge exports the statement to the top of the package.
    files.add(folder.resolve("problem.pdf"));

    var statements = new ArrayList<Statement>();
    for (var format : Format.values()) {
      for (var file : files) {
        var name = Statement.FILE_NAME.matcher(PackageLayout.name(file));
        if (name.matches()
            && name.group(2).equals(format.extension())
            && Files.isRegularFile(file)) {
          String language = Objects.requireNonNullElse(name.group(1), "en");
          statements.add(new Statement(language, format, file));
        }
      }
    }
    return statements;
  }

  static Optional<String> titleIn(Statement statement) {
    if (statement.format() != Format.LATEX) {
      return Optional.empty();
    }
    String latex = SmallFile.read(statement.file()).orElse("");
    return TITLES.stream()
        .flatMap(title -> title.matcher(latex).results())
        .map(found -> found.group(1).replaceAll("\\\\([&%#_$])", "$1").strip())
        .filter(title -> !title.isEmpty())
        .findFirst();
  }
}
