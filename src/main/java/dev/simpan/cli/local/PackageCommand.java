package dev.simpan.cli.local;

import dev.simpan.cli.terminal.TerminalCommand;
import dev.simpan.core.judge.JudgeCore;
import dev.simpan.core.language.toolchain.ToolchainSettings;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.fault.ProblemException;
import dev.simpan.core.sandbox.box.SandboxException;
import dev.simpan.core.sandbox.host.SandboxSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** What the commands that work on one package, with no server, have in common. */
abstract class PackageCommand extends TerminalCommand {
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
