package dev.simpan.core.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.simpan.core.language.program.Compilation;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.TestSandbox;
import dev.simpan.core.sandbox.files.WorkFolder;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** One toolchain on the real sandbox for all tests, and short ways to compile and run on it. */
public final class TestToolchain {
  public static final RunLimits LIMITS = new RunLimits(Duration.ofSeconds(5), 256, 8 << 20);

  private static final Toolchain SHARED =
      new Toolchain(TestSandbox.get(), ToolchainSettings.oneShot(Map.of()));

  /** A finished run, with the first 64 KiB that it printed. */
  public record Ran(RunResult result, String output) {
    public RunResult.Outcome outcome() {
      return result.outcome();
    }

    public List<Message> notes() {
      return result.notes();
    }

    /** The output of a run that must have ended normally. */
    public String printed() {
      assertThat(outcome()).as("%s", result).isEqualTo(RunResult.Outcome.OK);
      return output;
    }
  }

  private TestToolchain() {}

  public static Toolchain get() {
    return SHARED;
  }

  public static Source source(String languageId, String text) {
    return Source.of(Languages.byId(languageId).orElseThrow(), text);
  }

  /** A Java program whose main method has these statements, the first of them on line 2. */
  public static Source javaMain(String statements) {
    return source(
        "java",
        "import java.io.*; import java.util.*; public class Main {"
            + " public static void main(String[] args) throws Exception {\n"
            + statements
            + "\n} }\n");
  }

  public static Compilation compile(Toolchain toolchain, Source source) {
    try {
      return toolchain.compile(source, Priority.SUBMISSION);
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  public static Program program(Compilation compilation) {
    assertThat(compilation).isInstanceOf(Program.class);
    return (Program) compilation;
  }

  public static CompileError error(Compilation compilation) {
    assertThat(compilation).isInstanceOf(CompileError.class);
    return (CompileError) compilation;
  }

  public static CompileError error(Source source) {
    return error(compile(SHARED, source));
  }

  public static Ran run(Source source) {
    return run(source, "", LIMITS);
  }

  public static Ran run(Source source, String input, RunLimits limits) {
    try (Program program = program(compile(SHARED, source))) {
      return run(program, input, limits);
    }
  }

  public static Ran run(Program program, String input, RunLimits limits) {
    try (WorkFolder folder = TestSandbox.get().newFolder()) {
      Path in = Files.writeString(folder.path().resolve("input"), input);
      Path out = folder.path().resolve("output");
      RunResult result = program.run(in, out, limits, Priority.SUBMISSION);
      return new Ran(result, SafeText.head(out, 64 * 1024));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
