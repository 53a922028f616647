package dev.simpan.core.sandbox;

import static dev.simpan.core.language.TestToolchain.compile;
import static dev.simpan.core.language.TestToolchain.error;
import static dev.simpan.core.language.TestToolchain.source;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.TestToolchain;
import dev.simpan.core.language.program.Compilation;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A compiler works for a stranger too, so it is held as a program is. */
class CompilerContainmentTest {
  private static final String EMPTY_C = "int main(void) { return 0; }\n";

  @ParameterizedTest
  @ValueSource(strings = {"c", "cpp"})
  void includesNoFileOfTheHost(String language, @TempDir Path folder) throws Exception {
    Path answer = Files.writeString(Host.opened(folder).resolve("1.ans"), "int the_answer = 42;");
    for (String theft :
        List.of("#include \"%s\"\n", "asm(\".data; .incbin \\\"%s\\\"; .text\");\n")) {
      String source = theft.formatted(Host.opened(answer)) + EMPTY_C;
      Path file = Files.writeString(folder.resolve("theft." + language), source);
      Path object = folder.resolve("theft.o");
      Host.run(List.of("gcc", "-c", "-o", object.toString(), file.toString()));

      assertThat(Prober.printed(object)).contains("the_answer");
      assertThat(error(source(language, source)).output())
          .contains("1.ans")
          .doesNotContain("the_answer");
    }
  }

  @Test
  void aMacroBombIsACompileError() throws Exception {
    String doublings =
        IntStream.range(0, 30)
            .mapToObj(level -> "#define M%d M%d M%d\n".formatted(level + 1, level, level))
            .collect(Collectors.joining("", "#define M0 x++;\n", "int main(void) { int x; "));

    assertExplosionIsContained(doublings + "M30 }", doublings + "M3 }", "compile.(time|memory)");
  }

  @Test
  void aHugeProgramFileIsACompileError() throws Exception {
    assertExplosionIsContained(
        "char big[900 << 20] = {1};\n" + EMPTY_C,
        "char big[1 << 20] = {1};\n" + EMPTY_C,
        "size limit|No space|key=compile");
  }

  @Test
  void javacSeesNothingOfTheJudgeOrOfAnEarlierSource() throws Exception {
    String main = "public class Main { public static void main(String[] a) {} %s field; }";
    Toolchain toolchain = TestToolchain.get();

    accept(compile(toolchain, source("java", main.formatted("Earlier") + " class Earlier {}")));
    for (String type : List.of("Earlier", "dev.simpan.engine.Engine", Sandbox.class.getName())) {
      assertThat(error(source("java", main.formatted(type))).output())
          .containsPattern("cannot find|does not exist");
    }
  }

  @Test
  void checkingPythonRunsNoneOfIt() throws Exception {
    accept(compile(TestToolchain.get(), source("python", "raise SystemExit(1)\n")));
  }

  private static void assertExplosionIsContained(String bomb, String tame, String cause)
      throws Exception {
    var settings =
        ToolchainSettings.oneShot(System.getenv()).withCompileTime(Duration.ofSeconds(4));
    try (var toolchain = new Toolchain(TestSandbox.get(), settings)) {
      assertThat(error(compile(toolchain, source("c", bomb))).toString()).containsPattern(cause);
      accept(compile(toolchain, source("c", tame)));
    }
  }

  private static void accept(Compilation compilation) {
    assertThat(compilation).isInstanceOfSatisfying(Program.class, Program::close);
  }
}
