package dev.simpan.cli;

import dev.simpan.core.problem.Fault;
import dev.simpan.core.problem.Progress;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.Tongue;
import java.io.PrintWriter;
import java.util.List;

/**
 * One stream of a command. What strangers wrote is printed so that it cannot steer the terminal.
 */
record Terminal(PrintWriter writer, Tongue tongue) {
  void print(String text) {
    writer.println(SafeText.forTerminal(text));
    writer.flush();
  }

  void say(String key, Object... arguments) {
    say(Message.of(key, arguments));
  }

  void say(Message message) {
    print(tongue.say(message));
  }

  /** As compilers print them, so that an editor can jump to each. */
  void list(String severityKey, List<Fault> faults) {
    for (var fault : faults) {
      String line = fault.line() > 0 ? ":" + fault.line() : "";
      String place = fault.file().isEmpty() ? "" : fault.file() + line + ": ";
      String text = tongue.say(fault.message()).strip().replace("\n", "\n    ");
      print(place + tongue.say(severityKey) + ": " + text);
    }
  }

  /** Prints a line when a stage begins, and about ten more while a long one goes on. */
  Progress progress() {
    return (stage, done, total) -> {
      if (total == 0) {
        say(stage);
      } else if (done < total && done % Math.max(1, total / 10) == 0) {
        print("%s (%d/%d)".formatted(tongue.say(stage), done + 1, total));
      }
    };
  }
}
