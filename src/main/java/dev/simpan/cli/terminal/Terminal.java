package dev.simpan.cli.terminal;

import dev.simpan.core.problem.fault.Fault;
import dev.simpan.core.problem.fault.ProgressListener;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.UiLanguage;
import java.io.PrintWriter;
import java.util.List;

/**
 * One stream of a command. What strangers wrote is printed so that it cannot steer the terminal.
 */
public record Terminal(PrintWriter writer, UiLanguage uiLanguage) {
  public void print(String text) {
    writer.println(SafeText.forTerminal(text));
    writer.flush();
  }

  public void say(String key, Object... arguments) {
    say(Message.of(key, arguments));
  }

  public void say(Message message) {
    print(uiLanguage.say(message));
  }

  /** As compilers print them, so that an editor can jump to each. */
  public void list(String severityKey, List<Fault> faults) {
    for (var fault : faults) {
      String line = fault.line() > 0 ? ":" + fault.line() : "";
      String place = fault.file().isEmpty() ? "" : fault.file() + line + ": ";
      String text = uiLanguage.say(fault.message()).strip().replace("\n", "\n    ");
      print(place + uiLanguage.say(severityKey) + ": " + text);
    }
  }

  /** Prints a line when a stage begins, and about ten more while a long one goes on. */
  public ProgressListener progress() {
    return (stage, done, total) -> {
      if (total == 0) {
        say(stage);
      } else if (done < total && done % Math.max(1, total / 10) == 0) {
        print("%s (%d/%d)".formatted(uiLanguage.say(stage), done + 1, total));
      }
    };
  }
}
