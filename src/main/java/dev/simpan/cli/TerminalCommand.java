package dev.simpan.cli;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.Tongue;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that talks to a person in their tongue, and exits as {@code judge} does. */
abstract class TerminalCommand implements Callable<Integer> {
  static final int PASSED = 0;
  static final int FAILED = 1;
  static final int CANNOT_JUDGE = 2;

  @Spec CommandSpec spec;

  static int exitCode(Verdict verdict) {
    return switch (verdict) {
      case AC -> PASSED;
      case JE -> CANNOT_JUDGE;
      default -> FAILED;
    };
  }

  Terminal out() {
    return new Terminal(spec.commandLine().getOut(), Tongue.of(Locale.getDefault()));
  }

  Terminal err() {
    return new Terminal(spec.commandLine().getErr(), Tongue.of(Locale.getDefault()));
  }
}
