package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.LIMITS;
import static dev.simpan.core.language.TestToolchain.error;
import static dev.simpan.core.language.TestToolchain.program;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.program.Invocation;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.program.Wiring;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The programs of a problem package: checkers, validators and engines. */
class FolderBuildTest {
  @TempDir Path folder;
  @TempDir Path work;

  static Stream<Map<String, String>> checkers() {
    return Stream.of(
        Map.of(
            "check.cc",
            "#include \"lib/copy.h\"\nint main(int, char **argv) { copy(argv[1], argv[2]); return 42; }",
            "lib/copy.h",
            "void copy(const char *from, const char *folder);",
            "lib/copy.cc",
            """
            #include <cstdio>
            void copy(const char *from, const char *folder) {
              char path[99]; sprintf(path, "%smessage.txt", folder);
              fputc(fgetc(fopen(from, "r")), fopen(path, "w"));
            }
            """,
            "._check.cc",
            "\0\5\26\7"),
        Map.of(
            "copying.py",
            "def copy(a, folder):\n  with open(folder + 'message.txt', 'w') as f: f.write(open(a).read())",
            "validate.py",
            "import sys, copying\ncopying.copy(*sys.argv[1:])\nsys.exit(42)"),
        Map.of(
            "Check.java",
            "public class Check { public static void main(String[] a) throws Exception {"
                + " lib.Copy.copy(a[0], a[1]); System.exit(42); } }",
            "lib/Copy.java",
            """
            package lib;
            import java.nio.file.*;
            public class Copy {
              public static void copy(String from, String folder) throws Exception {
                Files.writeString(Path.of(folder, "message.txt"), Files.readString(Path.of(from)));
              }
            }
            """));
  }

  private void write(Map<String, String> files) throws IOException {
    for (var file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue());
    }
  }

  @ParameterizedTest
  @MethodSource("checkers")
  void aCheckerOfSeveralFilesGetsArgumentsAndFilesAndLeavesFeedback(Map<String, String> files)
      throws Exception {
    write(files);
    Path answer = Files.writeString(work.resolve("answer"), "7");
    Path feedback = Files.createDirectory(work.resolve("feedback"));
    var invocation =
        new Invocation(
            answer,
            work.resolve("output"),
            List.of(Invocation.pathOf("answer"), Invocation.FEEDBACK),
            Map.of("answer", answer),
            feedback,
            Wiring.standard());

    try (Program checker = program(TestToolchain.get().compile(folder, Priority.BACKGROUND))) {
      RunResult result = checker.run(invocation, LIMITS, Priority.BACKGROUND);

      assertThat(result.details().exitCode()).as("%s", result).isEqualTo(42);
      assertThat(feedback.resolve("message.txt")).hasContent("7");
    }
  }

  @Test
  void aFolderInAnUnknownLanguageIsRefused() throws Exception {
    write(Map.of("Check.kt", "fun main() {}"));

    assertThat(Languages.of(folder)).isEmpty();
    assertThat(error(TestToolchain.get().compile(folder, Priority.BACKGROUND)).hints())
        .containsExactly(Message.of("compile.no-sources"));
  }

  @Test
  void aLibrarySeesTheEngineInterfaceAndItsErrorsNameTheirFile() throws Exception {
    write(
        Map.of("A.java", "package game; abstract class A implements dev.simpan.engine.Engine {}"));
    program(TestToolchain.get().compileLibrary(folder, Priority.BACKGROUND)).close();

    write(Map.of("rules/B.java", "package game;\nclass B extends A {}"));
    assertThat(error(TestToolchain.get().compileLibrary(folder, Priority.BACKGROUND)).output())
        .startsWith("rules/B.java:2: error");
  }
}
