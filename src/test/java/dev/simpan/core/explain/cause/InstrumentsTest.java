package dev.simpan.core.explain.cause;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.judge.TestCore;
import dev.simpan.core.judge.TestRun;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.problem.Problem;
import dev.simpan.core.problem.TestCase;
import dev.simpan.core.problem.TestPackages;
import dev.simpan.core.sandbox.Priority;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An experiment proves something only if its instruments leave a right program right. */
@Tag("full")
class InstrumentsTest {
  @ParameterizedTest
  @ValueSource(strings = {"battlefield", "rpg-extreme"})
  void aRightProgramStaysRight(String slug) throws Exception {
    Problem problem = TestCore.bundled(slug);
    Path accepted = problem.definition().folder().resolve("submissions/accepted");
    try (Stream<Path> listed = Files.list(accepted)) {
      List<Path> files = listed.filter(Files::isRegularFile).sorted().toList();
      assertThat(files).isNotEmpty();
      for (Path file : files) {
        Language language = Languages.byFileName(file.toString()).orElseThrow();
        check(problem, new Source(file.toString(), language, Files.readAllBytes(file)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"right.c", "right.cpp", "right.py"})
  void soDoesOneWithMuchOfItsLanguageInIt(String name, @TempDir Path temp) throws Exception {
    try (var in = InstrumentsTest.class.getResourceAsStream("/causes/" + name)) {
      check(
          TestCore.load(TestPackages.doubling().folderIn(temp)),
          new Source(name, Languages.byFileName(name).orElseThrow(), in.readAllBytes()));
    }
  }

  private static void check(Problem problem, Source source) throws Exception {
    JudgeCore core = TestCore.get();
    TestCase sample = problem.samples().get(0);
    TestRun ordinary;
    try (var program = (Program) core.toolchain().compile(source, Priority.BACKGROUND)) {
      ordinary = core.judge().runner().run(problem, program, sample, Priority.BACKGROUND);
    }
    Dialect dialect = Dialect.of(source.language()).orElseThrow();
    var suspect = new Suspect(core, problem, source, dialect, sample, ordinary);
    for (Variant variant : variants(suspect)) {
      assertThat(suspect.run(variant).map(TestRun::verdict))
          .as("%s with %s", source.fileName(), variant.instruments().options())
          .contains(Verdict.AC);
    }
  }

  private static List<Variant> variants(Suspect suspect) throws Exception {
    String text = suspect.code().text();
    Variant exactReals = MoreDigits.pastDouble(suspect.dialect(), suspect.code());
    return switch (suspect.dialect()) {
      case JAVA ->
          List.of(exactReals, Variant.of(text, "exact-integers"), Variant.of(text, "fast-io"));
      case PYTHON -> List.of(exactReals, Variant.script("fast_io.py", text));
      case C, CPP -> {
        SanitizedRun run = SanitizedRun.of(suspect);
        assertThat(run.passed()).isTrue();
        assertThat(run.faults()).isEmpty();
        assertThat(run.edits().isEmpty())
            .as("fell back to a build that sees no narrowing")
            .isFalse();
        yield List.of(new WiderIntegers(suspect, run, List.of(), false).everywhere());
      }
    };
  }
}
