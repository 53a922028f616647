package dev.simpan.core.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.explain.Largest;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.problem.export.ExportForm;
import dev.simpan.core.problem.export.PackageExport;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchAidsTest {
  private static final String SETTINGS =
      """
      generator: {program: ./tools/gen.py, max_size: 1e4}
      input_format: formats\\largest.txt
      mistakes:
        - {id: from-zero, program: wrong/zero.py, hint: {en: All may be negative., ko: 모두 음수일 수 있습니다.}}
      """;

  @TempDir Path temp;

  private static TestZip complete() {
    return Largest.asZip(Largest.files())
        .with("simpan.yaml", SETTINGS)
        .with(
            "tools/gen.py",
            Largest.GENERATOR.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16))
        .with("tools/unused.bin", "large")
        .with("formats/largest.txt", Largest.FORMAT)
        .with("wrong/zero.py", Largest.FROM_ZERO);
  }

  @Test
  void aNoBreakSpaceInTheSettingsHidesNoFile(@TempDir Path folder) throws IOException {
    var files =
        TestPackages.doubling()
            .with("n.format", "n:1..999\n")
            .with("simpan.yaml", "difficulty:\u00A02\ninput_format: n.format\n");

    assertThat(TestCore.load(files.zipIn(folder)).definition().aids().inputFormat()).isPresent();
  }

  @Test
  void namedFilesAreKeptWhereverTheyAreAndSurviveAnExport() throws Exception {
    Problem fromFolder = TestCore.load(complete().folderIn(temp));
    Path exported = temp.resolve("exported.zip");
    try (var out = Files.newOutputStream(exported)) {
      PackageExport.write(fromFolder, "largest", ExportForm.CURRENT, out);
    }

    for (Problem problem :
        List.of(
            fromFolder,
            TestCore.load(complete().zipIn(temp, "wrapped/")),
            TestCore.load(exported))) {
      ProblemPackage definition = problem.definition();
      SearchAids aids = definition.aids();
      assertThat(aids.files())
          .allMatch(Files::exists)
          .map(definition::nameOf)
          .containsExactly("tools/gen.py", "formats/largest.txt", "wrong/zero.py");
      assertThat(definition.folder().resolve("tools/unused.bin")).doesNotExist();
      assertThat(aids.generator().orElseThrow().maxSize()).isEqualTo(10_000);
      assertThat(aids.generator().orElseThrow().program()).content().startsWith("import random");
      assertThat(aids.mistakes().get(0).hint())
          .isEqualTo(Message.bilingual("All may be negative.", "모두 음수일 수 있습니다."));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          simpan.yaml | generator: tools/Gen.py | generator names "tools/Gen.py", which is not in
          simpan.yaml | generator: ../outside.py | which is not in
          simpan.yaml | generator: {max_size: 5} | generator needs a program
          simpan.yaml | input_format: formats | input_format names "formats"
          simpan.yaml | mistakes: [{id: a, program: wrong/zero.py}] | needs an id, a program and a hint
          simpan.yaml | mistakes: [{id: format-a, program: wrong/zero.py, hint: b}] | not begin with
          simpan.yaml | mistakes: [{id: a, program: wrong/zero.py, hint: {en: One, two}}] | put the sentence in quotes
          formats/largest.txt | n:1..m | Column 6
          data/secret/one.in | 0 | does not fit the input format, at column 1
          """)
  void aFaultIsNamed(String file, String text, String said) throws Exception {
    var findings =
        TestCore.get()
            .loader()
            .load(complete().with(file, text + "\n").folderIn(temp), temp)
            .findings();

    var faults = Stream.concat(findings.errors().stream(), findings.warnings().stream());
    assertThat(TestPackages.english(faults.filter(fault -> fault.file().equals(file)).toList()))
        .contains(said);
  }
}
