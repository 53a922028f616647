package dev.simpan.core.judge;

import dev.simpan.core.language.Language;
import dev.simpan.core.language.Languages;
import dev.simpan.core.language.Source;
import dev.simpan.core.language.program.CompileError;
import dev.simpan.core.language.program.Program;
import dev.simpan.core.language.program.RunLimits;
import dev.simpan.core.language.program.RunResult;
import dev.simpan.core.language.toolchain.Toolchain;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.sandbox.HostReport.Finding;
import dev.simpan.core.sandbox.HostReport.Level;
import dev.simpan.core.sandbox.Priority;
import dev.simpan.core.sandbox.Sandbox;
import dev.simpan.core.sandbox.box.BoxLimits;
import dev.simpan.core.sandbox.box.BoxRequest;
import dev.simpan.core.sandbox.box.BoxSpec;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.UiLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Tries each language and tool in a real box, as one that is installed may still be out of reach.
 */
public final class ToolchainCheck {
  private static final RunLimits LIMITS = new RunLimits(Duration.ofSeconds(10), 64, 1 << 16);

  /** A program that converts statements, and its Debian package. */
  private record Converter(String program, String packageName) {}

  private static final List<Converter> CONVERTERS =
      List.of(new Converter("pandoc", "pandoc"), new Converter("pdftoppm", "poppler-utils"));

  private final Sandbox sandbox;
  private final Map<String, String> environment;

  public ToolchainCheck(Sandbox sandbox, Map<String, String> environment) {
    this.sandbox = sandbox;
    this.environment = environment;
  }

  /** Passes on each finding as soon as it is made. */
  public void examine(Consumer<Finding> findings) throws IOException, InterruptedException {
    try (var toolchain = new Toolchain(sandbox, ToolchainSettings.oneShot(environment))) {
      for (Language language : Languages.all()) {
        findings.accept(tryStarter(toolchain, language));
      }
    }
    for (Converter converter : CONVERTERS) {
      findings.accept(lookFor(converter));
    }
  }

  private Finding tryStarter(Toolchain toolchain, Language language)
      throws IOException, InterruptedException {
    try (var folder = sandbox.newFolder()) {
      var compilation =
          toolchain.compile(Source.of(language, language.starter()), Priority.SUBMISSION);
      if (compilation instanceof CompileError error) {
        return fault(language, error.output());
      }
      try (var program = (Program) compilation) {
        Path input = Files.createFile(folder.path().resolve("input"));
        RunResult result =
            program.run(input, folder.path().resolve("output"), LIMITS, Priority.SUBMISSION);
        return result.outcome() == RunResult.Outcome.OK
            ? new Finding(Level.OK, Message.of("doctor.language", program.toolchain()))
            : fault(language, result.outcome() + " " + result.details().errorOutput());
      }
    } catch (SandboxException e) {
      return fault(language, UiLanguage.ENGLISH.say(e.reason()));
    }
  }

  private static Finding fault(Language language, String cause) {
    return new Finding(
        Level.FAULT, Message.of("doctor.language-fault", language.name(), cause.strip()));
  }

  private Finding lookFor(Converter converter) throws InterruptedException {
    var spec = BoxSpec.of(List.of("sh", "-c", "command -v " + converter.program()));
    var request = BoxRequest.of(spec, BoxLimits.of(LIMITS.time(), LIMITS.outputBytes()));
    return sandbox.run(request, Priority.SUBMISSION).succeeded()
        ? new Finding(Level.OK, Message.of("doctor.converter", converter.program()))
        : new Finding(
            Level.WEAK,
            Message.of("doctor.converter-missing", converter.program(), converter.packageName()));
  }
}
