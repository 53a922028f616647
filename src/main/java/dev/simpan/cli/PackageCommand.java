package dev.simpan.cli;

import dev.simpan.core.judge.Referee;
import dev.simpan.core.language.ToolchainSettings;
import dev.simpan.core.problem.PackageLayout;
import dev.simpan.core.problem.ProblemException;
import dev.simpan.core.sandbox.SandboxException;
import dev.simpan.core.sandbox.SandboxSettings;
import dev.simpan.core.text.Tongue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What the commands that work on one package, with no server, have in common. */
abstract class PackageCommand implements Callable<Integer> {
  static final int PASSED = 0;
  static final int FAILED = 1;
  static final int CANNOT_JUDGE = 2;

  @Spec CommandSpec spec;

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

  Terminal out() {
    return new Terminal(spec.commandLine().getOut(), Tongue.of(Locale.getDefault()));
  }

  Terminal err() {
    return new Terminal(spec.commandLine().getErr(), Tongue.of(Locale.getDefault()));
  }

  static Referee openReferee() {
    return Referee.open(SandboxSettings.defaults(), ToolchainSettings.oneShot(System.getenv()));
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
