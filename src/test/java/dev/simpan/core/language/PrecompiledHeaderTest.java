package dev.simpan.core.language;

import static dev.simpan.core.language.TestToolchain.LIMITS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.jvm.WaitingJvms;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.SourceMark;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.sandbox.TestSandbox;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("full")
class PrecompiledHeaderTest {
  private static final String MAIN = "\nint main() { std::cout << %s; }\n";
  private static final String HEADER = "#include <bits/stdc++.h>\n";

  private static final String IS_OFFERED =
      "\n#if __has_include(<bits/stdc++.h.gch>)\n#define OFFERED 1\n#else\n#define OFFERED 0\n#endif\n";

  @Test
  void itServesOnlyASourceThatBeginsWithIt() {
    var settings = ToolchainSettings.oneShot(Map.of()).withPoolMiB(WaitingJvms.MIB_PER_JVM);
    try (var toolchain = new Toolchain(TestSandbox.get(), settings)) {
      String commented = "// 두 배\n/* a * b */\n" + HEADER + IS_OFFERED;
      Awaitility.await()
          .atMost(Duration.ofMinutes(3))
          .until(() -> printed(toolchain, commented, "OFFERED").equals("1"));

      assertThat(printed(toolchain, HEADER + HEADER + "#define long short\n", "sizeof(long)"))
          .isEqualTo("2");
      for (String before :
          List.of(
              "#define NDEBUG\n",
              "#define _GLIBCXX_DEBUG\n",
              "#pragma GCC optimize(\"O3\")\n",
              "// \\\n\n")) {
        assertThat(printed(toolchain, before + HEADER + IS_OFFERED, "OFFERED")).isEqualTo("0");
      }
      var error =
          TestToolchain.error(
              TestToolchain.compile(
                  toolchain, TestToolchain.source("cpp", HEADER + MAIN.formatted("missing"))));
      assertThat(error.marks()).extracting(SourceMark::line).containsExactly(3);
    }
  }

  private static String printed(Toolchain toolchain, String head, String expression) {
    Source source = TestToolchain.source("cpp", head + MAIN.formatted(expression));
    try (Program program = TestToolchain.program(TestToolchain.compile(toolchain, source))) {
      return TestToolchain.run(program, "", LIMITS).printed();
    }
  }
}
