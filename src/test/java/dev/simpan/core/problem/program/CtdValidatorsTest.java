package dev.simpan.core.problem.program;

import static dev.simpan.core.problem.TestPackages.brief;
import static dev.simpan.core.problem.TestPackages.doubling;
import static dev.simpan.core.problem.TestPackages.english;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.PATH;

import dev.simpan.core.judge.TestCore;
import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemPackage;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.TestZip;
import dev.simpan.core.problem.export.ExportForm;
import dev.simpan.core.problem.export.PackageExport;
import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.problem.load.LoadedPackage;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.TestSandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CtdValidatorsTest {
  @TempDir Path temp;

  private LoadedPackage load(TestZip files) throws Exception {
    return TestCore.get().loader().load(files.folderIn(temp), temp);
  }

  @Test
  void aPackageWithValidTestsLoadsWithoutAWarning() throws Exception {
    var loaded = load(doubling().with("input_validators/range.ctd", "INT(1, 300) NEWLINE"));
    assertThat(loaded.findings().warnings()).isEmpty();
    assertThat(loaded.problem().orElseThrow().tests()).hasSize(3);
  }

  @Test
  void anExportKeepsTheFile() throws Exception {
    String source = "INT(1, 300) NEWLINE\n";
    var problem = load(doubling().with("input_validators/range.ctd", source)).problem();
    Path zip = temp.resolve("export.zip");
    try (var out = Files.newOutputStream(zip)) {
      PackageExport.write(problem.orElseThrow(), "double", ExportForm.CURRENT, out);
    }
    assertThat(TestCore.load(zip).definition().validators())
        .singleElement(PATH)
        .hasFileName("range.ctd")
        .hasContent(source);
  }

  @ParameterizedTest
  @ValueSource(strings = {"input_validators/a.ctd", "input_format_validators/a/range.ctd"})
  void anInvalidTestIsNamedWithItsPlaceAndCause(String name) throws Exception {
    var warnings = load(doubling().with(name, "INT(1, 299) NEWLINE")).findings().warnings();
    assertThat(brief(warnings)).containsExactly("data/secret/b.in intake.validator-rejects");
    assertThat(english(warnings)).contains("43", "Line 1, column 1: 300 is not from 1 to 299");
  }

  @Test
  void aFaultOfTheValidatorAcceptsNothing() throws Exception {
    var files = doubling().with("input_validators/a.ctd", "INT(1,300,n) NEWLINE SET(x=1/(n-20))");
    var warnings = load(files).findings().warnings();
    assertThat(brief(warnings)).containsExactly("data/secret/a.in intake.validator-rejects");
    assertThat(english(warnings)).contains("division by zero");
  }

  @Test
  void validatorsThatAreNotUnderstoodVouchForNothing() throws Exception {
    var loaded =
        load(
            doubling()
                .with("input_validators/a.ctd", "INT(1, 300)\nLINEBREAK")
                .with("input_validators/b.ctd", "#".repeat(SmallFile.MAX_BYTES + 1))
                .with("input_validators/c/one.ctd", "EOF")
                .with("input_validators/c/two.ctd", "EOF"));
    assertThat(loaded.problem()).isPresent();
    assertThat(brief(loaded.findings().warnings()))
        .containsExactlyInAnyOrder(
            "input_validators/a.ctd ctd.not-understood",
            "input_validators/b.ctd ctd.too-large",
            "input_validators/c package.unknown-language",
            "intake.not-validated");
    assertThat(english(loaded.findings().warnings())).contains("line 2, column 1");
  }

  @Test
  void itIsNoChecker() throws Exception {
    var loaded = load(doubling().with("output_validator/form.ctd", "INT(1, 600) NEWLINE"));
    assertThat(brief(loaded.findings().errors()))
        .containsExactly("output_validator package.unknown-language");
  }

  @Test
  void itIsNotLostBesideSourcesThatShareAHeader() throws Exception {
    var files =
        doubling()
            .with("input_validators/a.cpp", "")
            .with("input_validators/a.h", "")
            .with("input_validators/b.ctd", "");
    assertThat(ProblemPackage.read(files.folderIn(temp), new FaultLog()).validators())
        .extracting(PackageLayout::name)
        .containsExactly("input_validators", "b.ctd");
  }

  @Test
  @Tag("full")
  void aLargeInputIsValidatedAndTheNextCallWorks() throws Exception {
    int count = 3_000_000;
    String numbers =
        IntStream.range(0, count)
            .mapToObj(i -> Long.toString(i * 7919L % count))
            .collect(Collectors.joining(" ", count + "\n", "\n"));
    String source =
        "INT(1,10^7,n) NEWLINE REPI(i,n,SPACE) INT(0,n-1,p[i]) END NEWLINE ASSERT(UNIQUE(p))";
    try (var programs = new PackagePrograms(TestSandbox.get(), TestToolchain.get())) {
      var tool =
          programs.tool(Files.writeString(temp.resolve("a.ctd"), source), Priority.BACKGROUND);
      assertThat(run(tool, numbers).accepts()).isTrue();
      assertThat(run(tool, "2\n1 1\n").rejects()).isTrue();
      assertThat(run(tool, "2\n1 0\n").accepts()).isTrue();
    }
  }

  private PackageTool.Exit run(PackageTool tool, String input) throws Exception {
    Path file = Files.writeString(temp.resolve("input"), input);
    return tool.run(Invocation.of(file, temp.resolve("output"), List.of()), Priority.BACKGROUND);
  }
}
