package dev.simpan.server.submission;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.judge.Verdict;
import dev.simpan.core.text.SafeText;
import dev.simpan.server.web.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which submissions to list. An empty value leaves its field open. */
public record SubmissionFilter(String user, String problem, String verdict) {
  public SubmissionFilter(
      @Nullable String user, @Nullable String problem, @Nullable String verdict) {
    this.user = cleaned(user);
    this.problem = cleaned(problem);
    this.verdict = cleaned(verdict).toUpperCase(Locale.ROOT);
    String wanted = this.verdict;
    if (!wanted.isEmpty() && Stream.of(Verdict.values()).noneMatch(v -> v.name().equals(wanted))) {
      throw Refusal.invalid("submission.unknown-verdict", wanted, List.of(Verdict.values()));
    }
  }

  private static String cleaned(@Nullable String value) {
    return SafeText.of(requireNonNullElse(value, "")).strip();
  }
}
