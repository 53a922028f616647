package dev.simpan.core.problem.export;

import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestSettings;
import dev.simpan.core.problem.compare.ByteSource;
import dev.simpan.core.problem.fault.FaultLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes the tests, and the files that give their groups' points and their programs' arguments. */
final class DataExport {
  private final Problem problem;
  private final TestLayout layout;
  private final ExportForm form;
  private final ZipWriter zip;
  private final TestSettings settings;

  DataExport(Problem problem, TestLayout layout, ExportForm form, ZipWriter zip) {
    this.problem = problem;
    this.layout = layout;
    this.form = form;
    this.zip = zip;
    this.settings = new TestSettings(problem.definition(), new FaultLog());
  }

  /**
   * Those of every test, in the legacy form. DOMjudge reads flags only from {@code problem.yaml}.
   */
  static List<String> commonFlags(Problem problem, ExportForm form) {
    List<List<String>> all =
        problem.tests().stream().map(TestCase::checkerArguments).distinct().toList();
    return form == ExportForm.LEGACY && all.size() == 1 ? all.get(0) : List.of();
  }

  void write(ScoringExport scoring) throws IOException {
    int common = commonFlags(problem, form).size();
    var groupFiles = new TreeMap<String, Map<String, Object>>();
    scoring.byFolder().forEach((folder, keys) -> groupFiles.put(folder, new LinkedHashMap<>(keys)));
    for (var folder : layout.folders().entrySet()) {
      List<TestCase> tests = folder.getValue();
      var shared = argumentsOf(tests.get(tests.size() - 1), common);
      boolean mayHaveAFile = form == ExportForm.LEGACY || folder.getKey().matches("[^/]*(/[^/]*)?");
      boolean inherited =
          mayHaveAFile
              && shared.values().stream()
                  .anyMatch(value -> !value.equals(List.of()) && !value.equals(""));
      if (inherited) {
        groupFiles
            .computeIfAbsent("data/" + folder.getKey(), unused -> new LinkedHashMap<>())
            .putAll(shared);
      }
      for (TestCase test : tests) {
        String name = "data/" + layout.nameOf(test);
        zip.add(name + ".in", ByteSource.of(test.input()));
        zip.add(name + ".ans", ByteSource.of(test.answer()));
        var own = argumentsOf(test, common);
        if (!mayHaveAFile || !own.equals(shared)) {
          zip.addYaml(name + ".yaml", own);
        }
      }
    }
    for (var group : groupFiles.entrySet()) {
      zip.addYaml(group.getKey() + "/" + form.groupFile(), group.getValue());
    }
    writeDialogues();
  }

  /** One keeps the name of its sample, where it has one. */
  private void writeDialogues() throws IOException {
    for (Path dialogue : problem.definition().sampleDialogues()) {
      String own = "sample/" + PackageLayout.programName(dialogue);
      String name =
          problem.samples().stream()
              .filter(test -> test.name().equals(own))
              .map(layout::nameOf)
              .findAny()
              .orElse(own);
      zip.add("data/" + name + PackageLayout.INTERACTION, ByteSource.of(dialogue));
    }
  }

  /** Both keys are always there, so that a test with no arguments inherits none. */
  private Map<String, Object> argumentsOf(TestCase test, int common) {
    boolean fromPackage = test.name().matches("(sample|secret)/.*");
    String name = fromPackage ? test.name() : TestSettings.NEW_TEST;
    var byValidator = new TreeMap<String, List<String>>();
    for (Path validator : problem.definition().validators()) {
      byValidator.put(
          PackageLayout.programName(validator), settings.validatorArguments(name, validator));
    }
    List<List<String>> distinct = byValidator.values().stream().distinct().toList();
    List<String> flags = test.checkerArguments().subList(common, test.checkerArguments().size());
    if (form == ExportForm.LEGACY && distinct.size() <= 1) {
      return new TreeMap<>(
          Map.of(
              "output_validator_flags",
              String.join(" ", flags),
              "input_validator_flags",
              distinct.isEmpty() ? "" : String.join(" ", distinct.get(0))));
    }
    byValidator.values().removeIf(List::isEmpty);
    return new TreeMap<>(
        Map.of(
            "output_validator_args",
            flags,
            "input_validator_args",
            byValidator.isEmpty() ? List.of() : byValidator));
  }
}
