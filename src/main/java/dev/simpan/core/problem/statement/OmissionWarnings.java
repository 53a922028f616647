package dev.simpan.core.problem.statement;

import dev.simpan.core.problem.fault.FaultLog;
import dev.simpan.core.text.Message;
import dev.simpan.core.text.SafeText;
import java.util.HashSet;
import java.util.Set;

/**
 * Warns of what one statement's page leaves out: of each thing once, and of a screenful at most.
 */
final class OmissionWarnings {
  private static final int MAX_WARNINGS = 20;
  private static final int QUOTED_BYTES = 100;

  private final String file;
  private final FaultLog log;
  private final Set<Message> seen = new HashSet<>();

  OmissionWarnings(String file, FaultLog log) {
    this.file = file;
    this.log = log;
  }

  /** For a caller that shows a statement which was checked earlier. */
  static OmissionWarnings unreported() {
    return new OmissionWarnings("", new FaultLog());
  }

  void add(String messageKey, String source) {
    add(0, messageKey, source);
  }

  void add(int line, String messageKey, String source) {
    if (seen.size() > MAX_WARNINGS) {
      return;
    }
    var message = Message.of(messageKey, SafeText.of(source.replaceAll("\\s+", " "), QUOTED_BYTES));
    if (seen.add(message)) {
      boolean last = seen.size() > MAX_WARNINGS;
      log.warn(file, last ? 0 : line, last ? Message.of("package.more-not-shown") : message);
    }
  }
}
