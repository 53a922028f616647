package dev.simpan.server.explanation;

import dev.simpan.core.explain.Explainer;
import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.Message;
import dev.simpan.server.database.StartupException;
import java.time.Duration;
import java.util.Map;

/**
 * How hard this node looks for a failing input.
 *
 * @param effort zero turns searching off
 */
public record SearchSettings(Duration effort) {
  private static final String VARIABLE = "SIMPAN_SEARCH_SECONDS";

  /** Most accepted programs are right, and so use up all of their effort. */
  private static final int ACCEPTED_DIVISOR = 3;

  public static SearchSettings from(Map<String, String> environment) throws StartupException {
    String seconds = environment.getOrDefault(VARIABLE, "").strip();
    if (seconds.isEmpty()) {
      return new SearchSettings(Explainer.DEFAULT_EFFORT);
    }
    if (!seconds.matches("\\d{1,4}")) {
      throw new StartupException(Message.of("explanation.bad-effort", VARIABLE, seconds));
    }
    return new SearchSettings(Duration.ofSeconds(Integer.parseInt(seconds)));
  }

  Duration effortFor(Verdict verdict) {
    return verdict == Verdict.AC ? effort.dividedBy(ACCEPTED_DIVISOR) : effort;
  }
}
