package dev.simpan.core.problem.edit;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.compare.Convention;
import dev.simpan.core.problem.fault.FaultLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * How outputs are compared, in the terms that an author chooses from.
 *
 * @param tolerance absolute or relative. Empty unless that is the way
 */
public record OutputRule(Way way, String tolerance, boolean caseSensitive) {
  public static final String USUAL_TOLERANCE = "1e-6";
  private static final String CASE_SENSITIVE = "case_sensitive";
  private static final String SPACE_SENSITIVE = "space_change_sensitive";

  public enum Way {
    TOKENS,
    LINES,
    EXACT,
    TOLERANCE,
    CHECKER,
    /** It comes with a package, and cannot be chosen or left. */
    INTERACTOR
  }

  /** What the way has no use for is dropped, so that equal rules are equal. */
  public OutputRule {
    tolerance = way == Way.TOLERANCE ? tolerance : "";
    caseSensitive = caseSensitive && (way == Way.TOKENS || way == Way.TOLERANCE);
  }

  static OutputRule of(ProblemPackage definition) {
    List<String> flags = flagsOf(definition);
    String tolerance =
        flags.stream().dropWhile(flag -> !flag.startsWith("float_")).skip(1).findFirst().orElse("");
    Way way = tolerance.isEmpty() ? Way.TOKENS : Way.TOLERANCE;
    if (definition.isInteractive()) {
      way = Way.INTERACTOR;
    } else if (definition.checking() instanceof OutputCheck.ByLines lines) {
      way = lines.exact() ? Way.EXACT : Way.LINES;
    } else if (definition.checking() instanceof OutputCheck.Custom) {
      way = Way.CHECKER;
    }
    return new OutputRule(way, tolerance, flags.contains(CASE_SENSITIVE));
  }

  /** For a checker that has taken the place of an imported one. */
  public static void forgetConvention(ProblemPackage definition) throws IOException {
    if (definition.checking() instanceof OutputCheck.Custom custom
        && custom.convention() != Convention.ICPC) {
      var simpan = new SettingsFile(definition.folder().resolve(PackageLayout.SIMPAN_YAML));
      simpan.set("checker", null);
      simpan.save();
    }
  }

  /** For the default checker. What the old flags say of spaces and of the kind of error stays. */
  private List<String> flags(List<String> old) {
    var flags = new ArrayList<String>();
    if (caseSensitive) {
      flags.add(CASE_SENSITIVE);
    }
    if ((way == Way.TOKENS || way == Way.TOLERANCE) && old.contains(SPACE_SENSITIVE)) {
      flags.add(SPACE_SENSITIVE);
    }
    if (way == Way.TOLERANCE) {
      List<String> kinds = old.stream().filter(flag -> flag.startsWith("float_")).toList();
      flags.addAll(List.of(kinds.size() == 1 ? kinds.get(0) : "float_tolerance", tolerance));
    }
    return flags;
  }

  private static List<String> flagsOf(ProblemPackage definition) {
    return new TestSettings(definition, new FaultLog()).checkerArguments(TestSettings.NEW_TEST);
  }

  /** For the whole problem, in place of what its groups of tests have asked for. */
  void writeInto(ProblemPackage definition, SettingsFile problem, SettingsFile simpan)
      throws IOException {
    Path folder = definition.folder();
    List<String> flags = flags(flagsOf(definition));
    simpan.set("comparison", way == Way.LINES ? "lines" : way == Way.EXACT ? "exact" : null);
    problem.set("validation", way == Way.CHECKER ? "custom" : null);
    problem.set("validator_flags", flags.isEmpty() ? null : flags);
    for (Path file :
        PackageLayout.files(folder.resolve(PackageLayout.DERIVED).resolve(PackageLayout.DATA))) {
      var group = new SettingsFile(file);
      group.set("output_validator_args", null);
      group.set("output_validator_flags", null);
      group.save();
    }
    if (way != Way.CHECKER) {
      simpan.set("checker", null);
      for (String name :
          List.of(PackageLayout.OUTPUT_VALIDATOR, PackageLayout.LEGACY_OUTPUT_VALIDATORS)) {
        FileUtils.deleteDirectory(folder.resolve(name).toFile());
      }
    }
  }
}
