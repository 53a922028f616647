package dev.simpan.core.problem.export;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.compare.ByteSource;
import dev.simpan.core.problem.fault.FaultLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Writes the tests without groups, under names whose lexicographic order is the tests' order. */
final class DataExport {
  private static final int MAX_NAME_LENGTH = 70;
  private static final Pattern ALLOWED_NAME =
      Pattern.compile("(?!test_group$|testdata$)(\\w[\\w-]*|(?U)\\w[\\w-]{0,59})");

  private final Problem problem;
  private final ZipWriter zip;
  private final TestSettings settings;

  DataExport(Problem problem, ZipWriter zip) {
    this.problem = problem;
    this.zip = zip;
    this.settings = new TestSettings(problem.definition(), new FaultLog());
  }

  void write() throws IOException {
    write("sample", problem.samples());
    write("secret", problem.tests().stream().filter(test -> !test.sample()).toList());
  }

  private void write(String group, List<TestCase> tests) throws IOException {
    if (tests.isEmpty()) {
      return;
    }
    String folder = PackageLayout.DATA + "/" + group + "/";
    var shared = argumentsOf(tests.get(tests.size() - 1));
    if (shared.values().stream().anyMatch(value -> !value.equals(List.of()))) {
      zip.addYaml(folder + TestSettings.GROUP_YAML, shared);
    }
    var names = namesOf(tests).iterator();
    for (var test : tests) {
      String name = folder + names.next();
      zip.add(name + ".in", ByteSource.of(test.input()));
      zip.add(name + ".ans", ByteSource.of(test.answer()));
      var own = argumentsOf(test);
      if (!own.equals(shared)) {
        zip.addYaml(name + ".yaml", own);
      }
    }
  }

  /** Both keys are always there, so that a test with no arguments inherits none. */
  private Map<String, Object> argumentsOf(TestCase test) {
    boolean fromPackage = test.name().matches("(sample|secret)/.*");
    String name = fromPackage ? test.name() : TestSettings.NEW_TEST;
    var byValidator = new TreeMap<String, List<String>>();
    for (Path validator : problem.definition().validators()) {
      var arguments = settings.validatorArguments(name, validator);
      if (!arguments.isEmpty()) {
        byValidator.put(PackageLayout.programName(validator), arguments);
      }
    }
    return new TreeMap<>(
        Map.of(
            "output_validator_args",
            test.checkerArguments(),
            "input_validator_args",
            byValidator.isEmpty() ? List.of() : byValidator));
  }

  /** The tests' own names if they will do, and otherwise numbered ones. */
  private static List<String> namesOf(List<TestCase> tests) {
    var names =
        tests.stream().map(test -> test.name().replaceFirst("^(sample|secret)/", "")).toList();
    if (names.stream().allMatch(ALLOWED_NAME.asMatchPredicate()) && isAscending(names)) {
      return names;
    }
    String format = "%0" + String.valueOf(names.size()).length() + "d";
    var numbered = new ArrayList<String>();
    for (String name : names) {
      String plain =
          ("-" + name).replaceAll("[^\\w\\p{IsHangul}\\p{IsLatin}]+", "-").replaceFirst("-$", "");
      String kept = plain.substring(0, Math.min(plain.length(), MAX_NAME_LENGTH));
      numbered.add(format.formatted(numbered.size() + 1) + kept);
    }
    return numbered;
  }

  /** Some judges sort the names with their extension, and some without. */
  private static boolean isAscending(List<String> names) {
    for (int i = 1; i < names.size(); i++) {
      String before = names.get(i - 1);
      String after = names.get(i);
      if (before.compareTo(after) >= 0 || (before + ".in").compareTo(after + ".in") >= 0) {
        return false;
      }
    }
    return true;
  }
}
