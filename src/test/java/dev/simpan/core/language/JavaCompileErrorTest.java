package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.compile;
import static dev.simpan.core.language.TestToolchain.error;
import static dev.simpan.core.language.TestToolchain.javaMain;
import static dev.simpan.core.language.TestToolchain.program;
import static dev.simpan.core.language.TestToolchain.run;
import static dev.simpan.core.language.TestToolchain.source;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.sandbox.TestSandbox;
import dev.simpan.core.text.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaCompileErrorTest {
  @Test
  void marksTheLineAndColumn() {
    CompileError error = error(javaMain("int x = 1;\n\tx = missing;"));

    assertThat(error.marks())
        .singleElement()
        .extracting(SourceMark::line, SourceMark::column)
        .containsExactly(3, 6);
    assertThat(error.output())
        .startsWith("Main.java:3: error: cannot find symbol\n\tx = missing;\n\t    ^\n")
        .endsWith("1 error\n");
    assertThat(error.hints())
        .containsExactly(Message.of("compile.java-version", Runtime.version().feature()));
  }

  @ParameterizedTest
  @CsvSource({
    "import, org.apache.commons.lang3.StringUtils, compile.missing-import",
    "import, lombok.*, compile.missing-import",
    "import static, org.junit.Assert.assertEquals, compile.missing-import",
    "import, java.util.Scaner, compile.missing-import",
    "import, dev.simpan.engine.Engine, compile.missing-import",
    "import, com.sun.org.apache.xpath.internal.operations.Bool, compile.internal-import",
    "import, com.sun.xml.internal.ws.Closeable, compile.internal-import",
    "import, jdk.internal.misc.Signal, compile.internal-import",
    "import, sun.security.util.Length, compile.internal-import",
  })
  void namesAStrayImport(String keyword, String name, String hint) {
    String text = "import java.util.List;\n%s %s;\nclass Main {}".formatted(keyword, name);

    assertThat(error(source("java", text)).hints())
        .startsWith(Message.of(hint, name, 2))
        .hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Main { public static void main(String[] a) { // start int x = 1; x++; } }",
        "// BOJ 17081 import java.util.*; class Main { public static void main(String[] a) { } }",
        "class Main { String s = \"http://x\"; void f() { if (true) { // one f(); } // two } }\n\n",
      })
  void saysWhenACommentSwallowedAFileOnOneLine(String text) {
    assertThat(error(source("java", text)).hints())
        .startsWith(Message.of("compile.one-line", 1, "//"));
  }

  @Test
  void aBraceThatIsSimplyMissingIsNotBlamedOnAComment() {
    assertThat(error(javaMain("// if (debug) { print(); }\nif (true) {")).hints())
        .extracting(Message::key)
        .containsExactly("compile.java-version");
  }

  @Test
  void pointsAtCurlyQuotes() {
    assertThat(error(javaMain("// “fine”\nSystem.out.print(“x”);")).hints())
        .startsWith(Message.of("compile.curly-quotes", 3));
  }

  @ParameterizedTest
  @CsvSource({
    "C++, '#include <iostream>\nint main() { std::cout << 1; }'",
    "C, '#include <stdio.h>\nint main(void) { return 0; }'",
    "Python 3, 'n = int(input())\nprint(n)'",
  })
  void recognisesAnotherLanguage(String name, String text) {
    assertThat(error(source("java", text)).hints())
        .startsWith(Message.of("compile.other-language", name, "Java"));
  }

  @Test
  void saysWhatAFileIsWhenItIsNoSource() throws IOException {
    try (InputStream compiled = getClass().getResourceAsStream("JavaCompileErrorTest.class")) {
      assertThat(hintFor(compiled.readAllBytes())).isEqualTo(Message.of("compile.class-file"));
    }
    assertThat(hintFor(zipOf("src/Main.java"))).isEqualTo(Message.of("compile.archive", ".zip"));
    assertThat(hintFor(zipOf("word/document.xml")))
        .isEqualTo(Message.of("compile.document", "Word (.docx)"));
    assertThat(hintFor(new byte[0])).isEqualTo(Message.of("compile.empty"));
    assertThat(hintFor("\uFEFF \r\n".getBytes(UTF_8))).isEqualTo(Message.of("compile.empty"));
  }

  @Test
  void keepsTheFirst64KiBOfThousandsOfErrors() {
    CompileError error = error(javaMain("없는이름++;\n".repeat(5000)));

    assertThat(error.output().getBytes(UTF_8).length).isBetween(65_000, 65_536);
    assertThat(error.output()).startsWith("Main.java:2: error").doesNotContain("\uFFFD");
    assertThat(error.hints()).contains(Message.of("compile.messages-cut", 64));
  }

  @Test
  void showsOnlyAWindowOfAHugeLine() {
    CompileError error = error(javaMain(" ".repeat(100_000) + "oops();" + " ".repeat(100_000)));

    assertThat(error.output()).contains("oops();").hasSizeLessThan(1000);
  }

  @Test
  void keepsNothingFromOneSourceForTheNext() {
    program(
            compile(
                TestToolchain.get(),
                source("java", "class Secret { public static void main(String[] a) {} }")))
        .close();

    assertThat(error(javaMain("new Secret();")).output()).contains("cannot find symbol");
  }

  @Test
  @Tag("full")
  void aCompilerThatHangsIsReplaced() {
    // Each step doubles the size of the type that javac must look through.
    String explosive =
        "class Main<A, B> { Main<Main<A, B>, Main<A, B>> twice; void f() { var a = this%1$s; a = this%1$s; } }"
            .formatted(".twice".repeat(40));
    var settings = ToolchainSettings.oneShot(Map.of()).withCompileTime(Duration.ofSeconds(5));
    try (var toolchain = new Toolchain(TestSandbox.get(), settings)) {
      assertThat(error(compile(toolchain, source("java", explosive))).hints())
          .containsExactly(Message.of("compile.time", 5));
      assertThat(compile(toolchain, javaMain(""))).isInstanceOf(Program.class);
    }
  }

  @Test
  @Tag("full")
  void aSourceThatFillsTheCompilersMemorySaysSo() {
    String doubling =
        IntStream.range(0, 40)
            .mapToObj(i -> "final String s%d = s%d + s%d;".formatted(i + 1, i, i))
            .collect(Collectors.joining("\n", "final String s0 = \"x\";\n", ""));

    assertThat(error(javaMain(doubling)).hints()).containsExactly(Message.of("compile.memory", 1));
    assertThat(run(javaMain("System.out.print(1);")).printed()).isEqualTo("1");
  }

  private static Message hintFor(byte[] bytes) {
    return error(new Source("Main.java", Languages.java(), bytes)).hints().get(0);
  }

  private static byte[] zipOf(String entry) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(entry));
    }
    return bytes.toByteArray();
  }
}
