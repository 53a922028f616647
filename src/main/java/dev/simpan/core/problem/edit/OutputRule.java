package dev.simpan.core.problem.edit;

import dev.simpan.core.problem.OutputCheck;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.TestSettings;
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

  public enum Way {
    TOKENS,
    LINES,
    TOLERANCE,
    CHECKER
  }

  /** What the way has no use for is dropped, so that equal rules are equal. */
  public OutputRule {
    tolerance = way == Way.TOLERANCE ? tolerance : "";
    caseSensitive = caseSensitive && (way == Way.TOKENS || way == Way.TOLERANCE);
  }

  static OutputRule of(ProblemPackage definition) {
    List<String> flags =
        new TestSettings(definition, new FaultLog()).checkerArguments(TestSettings.NEW_TEST);
    String tolerance =
        flags.stream().dropWhile(flag -> !flag.startsWith("float_")).skip(1).findFirst().orElse("");
    Way way = tolerance.isEmpty() ? Way.TOKENS : Way.TOLERANCE;
    if (!(definition.checking() instanceof OutputCheck.ByTokens)) {
      way = definition.checking() instanceof OutputCheck.ByLines ? Way.LINES : Way.CHECKER;
    }
    return new OutputRule(way, tolerance, flags.contains(CASE_SENSITIVE));
  }

  /** For the default checker. */
  public List<String> flags() {
    var flags = new ArrayList<String>();
    if (caseSensitive) {
      flags.add(CASE_SENSITIVE);
    }
    if (way == Way.TOLERANCE) {
      flags.addAll(List.of("float_tolerance", tolerance));
    }
    return flags;
  }

  /** For the whole problem, in place of what its groups of tests have asked for. */
  void writeInto(Path folder, SettingsFile problem, SettingsFile simpan) throws IOException {
    simpan.set("comparison", way == Way.LINES ? "lines" : null);
    problem.set("validation", way == Way.CHECKER ? "custom" : null);
    problem.set("validator_flags", flags().isEmpty() ? null : flags());
    for (Path file :
        PackageLayout.files(folder.resolve(PackageLayout.DERIVED).resolve(PackageLayout.DATA))) {
      var group = new SettingsFile(file);
      group.set("output_validator_args", null);
      group.set("output_validator_flags", null);
      group.save();
    }
    if (way != Way.CHECKER) {
      for (String name :
          List.of(PackageLayout.OUTPUT_VALIDATOR, PackageLayout.LEGACY_OUTPUT_VALIDATORS)) {
        FileUtils.deleteDirectory(folder.resolve(name).toFile());
      }
    }
  }
}
