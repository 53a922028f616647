package dev.simpan.cli.local;

import dev.simpan.cli.terminal.TerminalCommand;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.SmallFile;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.problem.program.Testlib;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.host.SandboxSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the commands that work on one package, with no server, have in common. */
abstract class PackageCommand extends TerminalCommand {
  @Option(
      names = "--testlib",
      paramLabel = "FILE",
      description = "A copy of testlib.h, for a package that needs one and brings none.")
  @Nullable Path testlibFile;

  abstract int run() throws ProblemException, IOException, InterruptedException;

  @Override
  public final Integer call() throws InterruptedException {
    try {
      return run();
    } catch (ProblemException e) {
      err().say(e.reason());
    } catch (SandboxException e) {
      err().say(e.reason());
    } catch (IOException | UncheckedIOException e) {
      err().say("judge.io-fault", e);
    }
    return CANNOT_JUDGE;
  }

  Optional<Path> testlib() throws ProblemException {
    if (testlibFile != null && SmallFile.read(testlibFile).filter(Testlib::isHeader).isEmpty()) {
      throw new ProblemException("import.not-testlib");
    }
    return Optional.ofNullable(testlibFile);
  }

  static JudgeCore openCore() {
    return JudgeCore.open(SandboxSettings.defaults(), ToolchainSettings.oneShot(System.getenv()));
  }

  /** A bundled slug wins over a folder of that name, which can still be given as {@code ./name}. */
  static Path locate(String slugOrPath) throws ProblemException {
    Path problems = Path.of(System.getProperty("simpan.root", ""), "problems");
    var bundled = PackageLayout.children(problems).stream().filter(Files::isDirectory).toList();
    for (Path folder : bundled) {
      if (PackageLayout.name(folder).equals(slugOrPath)) {
        return folder;
      }
    }
    if (slugOrPath.isEmpty() || !Files.exists(Path.of(slugOrPath))) {
      String slugs = bundled.stream().map(PackageLayout::name).collect(Collectors.joining(", "));
      throw new ProblemException("judge.no-such-problem", slugOrPath, slugs);
    }
    return Path.of(slugOrPath);
  }
}
