package dev.simpan.core.language.program;

import java.util.List;
import java.util.Map;

/**
 * What is added to a build in order to learn why a program fails. No verdict comes from such a one.
 *
 * @param sanitized whether to compile with the recipe's command for the sanitizers
 * @param options more words for the compiler. For Java, a rewrite of {@code boxed.rewrite}
 * @param files texts by relative name, which the compiler and the program find in {@code /support}
 */
public record Instruments(boolean sanitized, List<String> options, Map<String, String> files) {
  public static final Instruments NONE = of(List.of());

  public Instruments {
    options = List.copyOf(options);
    files = Map.copyOf(files);
  }

  public static Instruments of(List<String> options) {
    return new Instruments(false, options, Map.of());
  }
}
