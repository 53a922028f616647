package dev.simpan.core.language.hint;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a table in {@code languages/hints}: a habit of learners, and the message for it.
 * docs/languages.md explains each field.
 */
@JsonIgnoreProperties("example")
record HintRule(
    String key,
    List<String> arguments,
    List<Symptom.Kind> verdicts,
    List<String> causes,
    @Nullable String compiler,
    @Nullable String crashLine,
    @Nullable String name,
    @Nullable String code,
    List<String> with,
    List<String> unless) {
  HintRule {
    arguments = Objects.requireNonNullElse(arguments, List.of());
    verdicts = Objects.requireNonNullElse(verdicts, List.of(Symptom.Kind.CE));
    causes = Objects.requireNonNullElse(causes, List.of());
    with = Objects.requireNonNullElse(with, List.of());
    unless = Objects.requireNonNullElse(unless, List.of());
  }

  boolean isFor(Symptom symptom) {
    return verdicts.contains(symptom.kind())
        && (causes.isEmpty() || causes.contains(symptom.cause()));
  }
}
