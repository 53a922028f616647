package dev.simpan.core.problem;

import dev.simpan.core.language.Language;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Where a package keeps what. Real packages mix the names of both generations of the format. */
public final class PackageLayout {
  public static final String PROBLEM_YAML = "problem.yaml";
  public static final String SIMPAN_YAML = "simpan.yaml";
  public static final String DOMJUDGE_INI = "domjudge-problem.ini";
  public static final String TIME_LIMIT_FILE = ".timelimit";
  public static final String DATA = "data";
  public static final String ENGINE = "engine";
  public static final String REPLAY = "replay";
  public static final String SUBMISSIONS = "submissions";
  public static final String SUBMISSIONS_YAML = "submissions/submissions.yaml";
  public static final String ATTACHMENTS = "attachments";
  public static final String STARTERS = "starters";
  public static final String STATEMENT = "statement";
  public static final String INPUT_VALIDATORS = "input_validators";
  public static final String OUTPUT_VALIDATOR = "output_validator";
  public static final String LEGACY_OUTPUT_VALIDATORS = "output_validators";

  /** Holds what the loader worked out, so that showing a problem later needs no box. */
  public static final String DERIVED = "derived";

  /** The validator that an export adds because the format demands one. It checks nothing. */
  public static final String PLACEHOLDER_VALIDATOR = "accept_all.py";

  public static final String GRADERS = "graders";
  public static final String GROUP_YAML = "test_group.yaml";
  public static final String LEGACY_GROUP_YAML = "testdata.yaml";

  /** The ending of a file that shows a sample's dialogue. */
  public static final String INTERACTION = ".interaction";

  public static final List<String> STATEMENT_FOLDERS = List.of(STATEMENT, "problem_statement");
  public static final List<String> VALIDATOR_FOLDERS =
      List.of(INPUT_VALIDATORS, "input_format_validators");

  private PackageLayout() {}

  /** The source that a learner's editor begins with. */
  public static String starter(Language language) {
    return STARTERS + "/" + language.id() + "/" + language.defaultFileName();
  }

  /** The Markdown that is shown below a sample, which is counted from 1. */
  public static String sampleNote(int sample, UiLanguage uiLanguage) {
    return STATEMENT + "/sample-" + sample + "." + uiLanguage.code() + ".md";
  }

  /** What a folder holds, by name, less what the format says to ignore. None if it is missing. */
  public static List<Path> children(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (var children = Files.list(folder)) {
      return children.filter(child -> !isIgnored(name(child))).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The file itself, or all the files below the folder. */
  public static List<Path> files(Path fileOrFolder) {
    return Files.isRegularFile(fileOrFolder)
        ? List.of(fileOrFolder)
        : children(fileOrFolder).stream().flatMap(child -> files(child).stream()).toList();
  }

  /** The path of that name below the folder. Empty if the name leads out of it, or is no path. */
  public static Optional<Path> inside(Path folder, String name) {
    try {
      Path path = folder.resolve(name).normalize();
      return Optional.of(path).filter(found -> found.startsWith(folder.normalize()));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** Sources that share a header, such as testlib.h, are one program though the format says two. */
  public static List<Path> programsIn(Path parent) {
    var programs = children(parent);
    boolean header = programs.stream().anyMatch(p -> name(p).matches(".*\\.h(pp)?"));
    return header ? List.of(parent) : programs;
  }

  public static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  /** The name by which a package's settings refer to a program. */
  public static String programName(Path program) {
    return Files.isDirectory(program) ? name(program) : name(program).replaceFirst("\\.[^.]*$", "");
  }

  /** Whether it is a program in Checktestdata, a language for input validators. */
  public static boolean isCtd(Path file) {
    return name(file).endsWith(".ctd") && Files.isRegularFile(file);
  }

  public static boolean isIgnored(String name) {
    return name.startsWith(".") || name.startsWith("-") || name.equals("__pycache__");
  }
}
