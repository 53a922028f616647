package dev.simpan.server.assignment;

import dev.simpan.server.web.Refusal;
import java.util.Locale;
import java.util.stream.Stream;

/** Which of a learner's submissions to a problem gives its score. */
public enum CountingRule {
  /** The one that is worth most after its penalty. */
  BEST,
  LAST;

  static CountingRule named(String name) {
    return Stream.of(values())
        .filter(rule -> rule.name().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(() -> Refusal.invalid("assignment.bad-counts"));
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
