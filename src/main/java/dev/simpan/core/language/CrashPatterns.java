package dev.simpan.core.language;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a crash from the last words that a runtime prints on stderr. The last match counts.
 *
 * @param line has the group line
 * @param exception has the groups type and message
 * @param standardExceptions the types that may be named to a learner on a hidden test
 * @param inOtherThread matches a crash that does not end the process
 */
public record CrashPatterns(
    @Nullable Pattern line,
    @Nullable Pattern exception,
    List<String> standardExceptions,
    @Nullable Pattern outOfMemory,
    @Nullable Pattern inOtherThread) {
  public CrashPatterns {
    standardExceptions = Objects.requireNonNullElse(standardExceptions, List.of());
  }

  /** Unless the process failed, what looks like a crash may be one that it caught and printed. */
  public Optional<Crash> read(String errorOutput, boolean failed) {
    if (!failed && !isIn(errorOutput, inOtherThread)) {
      return Optional.empty();
    }
    String type = last(exception, "type", errorOutput);
    String number = last(line, "line", errorOutput);
    return Optional.of(
        new Crash(
            type,
            standardExceptions.contains(type) ? type : "",
            last(exception, "message", errorOutput),
            number.isEmpty() ? 0 : Integer.parseInt(number),
            isIn(errorOutput, outOfMemory)));
  }

  private static boolean isIn(String text, @Nullable Pattern pattern) {
    return pattern != null && pattern.matcher(text).find();
  }

  private static String last(@Nullable Pattern pattern, String group, String text) {
    String found = null;
    if (pattern != null) {
      for (Matcher match = pattern.matcher(text); match.find(); ) {
        found = match.group(group);
      }
    }
    return found == null ? "" : found;
  }
}
