package dev.simpan.server.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.server.Doubling;
import dev.simpan.server.database.Blobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackageKeysTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          statement/problem.en.md       | Other words                         | true  | true
          submissions/accepted/a.py     | print(1)                            | true  | true
          input_validators/check.py     | exit(42)                            | true  | true
          replay/tiles.svg              | <svg/>                              | true  | true
          problem.yaml                  | name: Another title                 | true  | true
          engine/Helper.java            | class Helper {}                     | true  | false
          simpan.yaml                   | {engine: a.Other, comparison: lines} | true  | false
          simpan.yaml                   | engine: doubling.DoublingEngine     | false | true
          """)
  void aKeyChangesOnlyWithWhatItCovers(
      String path, String text, boolean sameChecker, boolean sameExplainer) throws IOException {
    PackageKeys before = keys(Map.of());
    PackageKeys after = keys(Map.of(path, text));

    assertThat(after.checker().equals(before.checker())).isEqualTo(sameChecker);
    assertThat(after.explainer().equals(before.explainer())).isEqualTo(sameExplainer);
  }

  @Test
  void everyFileOfACheckerAndTheFlagsForNewInputsCount() throws IOException {
    var checker =
        new HashMap<>(Map.of("simpan.yaml", "", "output_validator/main.py", "import rules"));
    PackageKeys first = keys(checker);
    checker.put("output_validator/rules.py", "exit(42)");
    PackageKeys second = keys(checker);
    checker.put("problem.yaml", "validation: custom\nvalidator_flags: strict");

    assertThat(second.checker()).isNotEqualTo(first.checker());
    assertThat(keys(checker).explainer()).isNotEqualTo(second.explainer());
  }

  private PackageKeys keys(Map<String, String> changes) throws IOException {
    Path root = Files.createTempDirectory(folder, "");
    var files = Doubling.files();
    files.putAll(changes);
    for (var file : files.entrySet()) {
      Files.createDirectories(root.resolve(file.getKey()).getParent());
      Files.writeString(root.resolve(file.getKey()), file.getValue());
    }
    return PackageKeys.of(ProblemPackage.read(root), new Blobs.Batch().addTree(root));
  }
}
