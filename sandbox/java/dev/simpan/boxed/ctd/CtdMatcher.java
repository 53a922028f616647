package dev.simpan.boxed.ctd;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pattern of one REGEX command. It is parsed and built anew only when it has to be. */
final class CtdMatcher {
  private String pattern = "";
  private CtdRegex regex = new CtdRegex.Sequence(List.of());
  private @Nullable CtdAutomaton automaton;

  /** Throws a {@link CtdSyntaxException} for a pattern that is not understood. */
  void use(String next) {
    if (!next.equals(pattern)) {
      regex = CtdRegexParser.parse(next);
      pattern = next;
      automaton = null;
    }
  }

  String pattern() {
    return pattern;
  }

  /** Where the longest match that begins at {@code start} ends, or -1 if there is none. */
  int longest(byte[] data, int start) {
    if (automaton == null || automaton.reach() < data.length) {
      automaton = new CtdAutomaton(regex, data.length);
    }
    return automaton.longest(data, start);
  }
}
