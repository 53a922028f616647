package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.LIMITS;
import static dev.simpan.core.language.TestToolchain.compile;
import static dev.simpan.core.language.TestToolchain.error;
import static dev.simpan.core.language.TestToolchain.program;
import static dev.simpan.core.language.TestToolchain.run;
import static dev.simpan.core.language.TestToolchain.source;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.TestToolchain.Ran;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunResult.Outcome;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NativeLanguagesTest {
  private static Source c(String statements) {
    return source(
        "c",
        "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
            + "int main(int argc, char **argv) {\n"
            + statements
            + "\n}\n");
  }

  @Test
  void cpp20FromAKoreanWindowsEditorRuns() {
    String text =
        "#include <cstdio>\r\n// 두 배\r\nauto twice(auto x) { return 2 * x; }\r\n"
            + "int main() { int n; scanf(\"%d\", &n); printf(\"답 %d\", twice(n) + 1'000); }";
    var source =
        new Source(
            "a.cpp", Languages.byId("cpp").orElseThrow(), text.getBytes(Charset.forName("MS949")));

    try (Program program = program(compile(TestToolchain.get(), source))) {
      assertThat(run(program, "21", LIMITS).printed()).isEqualTo("답 1042");
      assertThat(program.toolchain()).matches("C\\+\\+ \\(g\\+\\+ [\\d.]+\\)");
    }
  }

  @Test
  void anErrorIsMarked() {
    CompileError error = error(c("\treturn missing;"));

    assertThat(error.output()).contains("Main.c:6:9: error").doesNotContain("/source");
    assertThat(error.marks())
        .singleElement()
        .extracting(SourceMark::line, SourceMark::column)
        .containsExactly(6, 9);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void main() { printf(\"%d\", 42); }",
        "void\nmain(int n, char **v) { printf(\"%d\", 41 + n); if (n) return; puts(*v); }",
        "__attribute__((noinline)) inline int f() { return 42; } int main() { printf(\"%d\", f()); }",
        "__attribute__((noinline)) extern inline int f() { return 42; } int main() { printf(\"%d\", f()); }",
        // From gcc 14 on, each of these is an error by default.
        "int by(int *a, int *b) { return *b - *a; }\n"
            + "main() { int a[] = {2, 4}; qsort(a, 2, sizeof *a, by); printf(\"%d%d\", *a, a[1]); }",
        "#ifdef BOJ\nint BOJ = 42;\n#endif\nint main() { printf(\"%d\", BOJ); }",
      })
  void cAsTextbooksWriteItRuns(String text) {
    assertThat(run(source("c", text)).printed()).isEqualTo("42");
  }

  @Test
  void aVoidMainCanStillExitWithAnError() {
    assertThat(run(source("c", "void main() { exit(3); }")).outcome()).isEqualTo(Outcome.RE);
  }

  @Test
  void aProgramTooLargeForTheCompilersScratchFolderMeetsTheSizeLimit() {
    String text =
        "const int N = 150e6; char seen[N] = {1}; int main(int n, char **) { return seen[n]; }";

    assertThat(error(source("cpp", text)).hints())
        .containsExactly(
            Message.of("hint.initialised-array", 1, "seen"), Message.of("compile.space", 256));
  }

  @Test
  void cppSentAsCIsRecognised() {
    assertThat(error(source("c", "#include <iostream>\nint main() {}")).hints())
        .containsExactly(Message.of("compile.other-language", "C++", "C"));
  }

  @Test
  void aHostFileCannotBeIncluded(@TempDir Path folder) throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.h"), "int main() {}");

    assertThat(error(source("c", "#include \"%s\"".formatted(secret))).output())
        .contains("No such file");
  }

  @Test
  void includingAnEndlessDeviceMeetsTheMemoryLimit() {
    assertThat(error(source("cpp", "#include \"/dev/zero\"")).hints())
        .containsExactly(Message.of("compile.memory", 1));
  }

  @ParameterizedTest
  @CsvSource({
    "*(volatile int *) 0 = 1;, run.segmentation-fault",
    "abort();, run.abort",
    "extern int raise(int); raise(8);, run.arithmetic-fault",
    "extern int raise(int); raise(10);, run.signal",
    "return 139;, run.exit",
    "*(volatile char *) malloc(-argc) = 1;, run.segmentation-fault",
  })
  void aCrashIsNamedInWords(String statement, String key) {
    Ran ran = run(c(statement));

    assertThat(ran.outcome()).isEqualTo(Outcome.RE);
    assertThat(ran.notes()).containsExactly(Message.of(key));
  }

  @Test
  void aFreopenLeftInGetsAHintUnlessItIsSwitchedOff() {
    String freopen = "freopen(\"input.txt\", \"r\", stdin);";

    assertThat(run(c(freopen)).notes()).containsExactly(Message.of("run.file", 6));
    assertThat(run(c("#ifndef ONLINE_JUDGE\n" + freopen + "\n#endif")).notes()).isEmpty();
  }

  @Test
  void aFailedAssertionHasItsLine() {
    assertThat(run(c("assert(argc == 0);")).notes())
        .containsExactly(Message.of("run.assertion-at", 6));
  }

  @Test
  void aStandardExceptionIsNamedAndAnotherIsNot() {
    String text =
        """
        #include <cstdio>
        #include <vector>
        struct Secret {};
        int main() { if (getchar() == 's') throw Secret(); return std::vector<int>().at(1); }
        """;
    try (Program program = program(compile(TestToolchain.get(), source("cpp", text)))) {
      assertThat(run(program, "v", LIMITS).notes())
          .containsExactly(Message.of("run.exception", "std::out_of_range"));
      assertThat(run(program, "s", LIMITS).notes())
          .containsExactly(Message.of("run.other-exception"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "c, 'extern void *malloc(unsigned long); int main() { *(volatile char *) malloc(1ul << 50) = 1; }'",
    "c, 'volatile char a[270 << 20]; int main() { for (int i = 0; i < sizeof a; i += 4096) a[i] = 1; }'",
    "cpp, 'char *volatile p; int main() { p = new char[1ul << 50]; }'",
  })
  void tooMuchMemoryIsMleWhetherRefusedOrUsed(String language, String text) {
    assertThat(run(source(language, text)).outcome()).isEqualTo(Outcome.MLE);
  }

  @Test
  void theStackMayTakeMostOfTheMemory() {
    Ran ran =
        run(
            c(
                "volatile char a[192 << 20]; for (int i = sizeof a - 1; i > 0; i -= 4096) a[i] = 1; puts(\"ok\");"));

    assertThat(ran.printed()).isEqualTo("ok\n");
    assertThat(ran.result().memoryKiB() / 1024).isBetween(190L, 200L);
  }
}
