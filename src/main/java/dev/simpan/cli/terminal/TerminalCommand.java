package dev.simpan.cli.terminal;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.UiLanguage;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that talks to a person in their language, and exits as {@code judge} does. */
public abstract class TerminalCommand implements Callable<Integer> {
  public static final int PASSED = 0;
  public static final int FAILED = 1;
  public static final int CANNOT_JUDGE = 2;

  @Spec CommandSpec spec;

  protected static int exitCode(Verdict verdict) {
    return switch (verdict) {
      case AC -> PASSED;
      case JE -> CANNOT_JUDGE;
      default -> FAILED;
    };
  }

  protected Terminal out() {
    return new Terminal(spec.commandLine().getOut(), UiLanguage.of(Locale.getDefault()));
  }

  protected Terminal err() {
    return new Terminal(spec.commandLine().getErr(), UiLanguage.of(Locale.getDefault()));
  }
}
