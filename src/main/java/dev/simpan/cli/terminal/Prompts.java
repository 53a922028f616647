package dev.simpan.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.text.UiLanguage;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;

/** Asks at the terminal. With none, as in a script, each answer is a line of standard input. */
@SuppressWarnings("SystemConsoleNull") // Where a script gets a console, that reads its input too.
public final class Prompts {
  private final @Nullable Console console = System.console();
  private final BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
  private final UiLanguage uiLanguage;

  public Prompts(UiLanguage uiLanguage) {
    this.uiLanguage = uiLanguage;
  }

  /** Empty at the end of the input. */
  public String ask(String key) throws IOException {
    String answer =
        console == null ? input.readLine() : console.readLine("%s: ", uiLanguage.say(key));
    return requireNonNullElse(answer, "");
  }

  /** Without showing what is typed. */
  public String askSecret(String key) throws IOException {
    if (console == null) {
      return ask(key);
    }
    char[] answer = console.readPassword("%s: ", uiLanguage.say(key));
    return answer == null ? "" : new String(answer);
  }
}
