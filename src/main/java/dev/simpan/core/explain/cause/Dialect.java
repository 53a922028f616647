package dev.simpan.core.explain.cause;

import dev.simpan.core.language.Language;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages in which causes are found. Any other gets its verdict's notes alone. */
enum Dialect {
  JAVA,
  PYTHON,
  C,
  CPP;

  static Optional<Dialect> of(Language language) {
    return Stream.of(values())
        .filter(dialect -> dialect.id().equals(language.id().replace("pypy", "python")))
        .findFirst();
  }

  /** As in {@code languages.yaml}, and at the end of a hint's key. */
  String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
