package dev.simpan.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.text.Tongue;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;

/** Asks at the terminal. With none, as in a script, each answer is a line of standard input. */
@SuppressWarnings("SystemConsoleNull") // Where a script gets a console, that reads its input too.
final class Prompts {
  private final @Nullable Console console = System.console();
  private final BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
  private final Tongue tongue;

  Prompts(Tongue tongue) {
    this.tongue = tongue;
  }

  /** Empty at the end of the input. */
  String ask(String key) throws IOException {
    String answer = console == null ? input.readLine() : console.readLine("%s: ", tongue.say(key));
    return requireNonNullElse(answer, "");
  }

  /** Without showing what is typed. */
  String askSecret(String key) throws IOException {
    if (console == null) {
      return ask(key);
    }
    char[] answer = console.readPassword("%s: ", tongue.say(key));
    return answer == null ? "" : new String(answer);
  }
}
