package dev.simpan.server.explanation;

import dev.simpan.core.explain.Explainer;
import dev.simpan.core.judge.Verdict;
import dev.simpan.server.config.WholeNumber;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithConverter;
import java.time.Duration;
import java.util.Optional;

/** How hard this node looks for a failing input. */
@ConfigMapping(prefix = "simpan")
public interface ExplanationConfig {
  /** Zero turns searching off. */
  Optional<@WithConverter(Seconds.class) Integer> searchSeconds();

  default Duration effort() {
    return searchSeconds().map(Duration::ofSeconds).orElse(Explainer.DEFAULT_EFFORT);
  }

  /** Most accepted programs are right and use up all of their effort, so they get a third. */
  default Duration effortFor(Verdict verdict) {
    return verdict == Verdict.AC ? effort().dividedBy(3) : effort();
  }

  final class Seconds extends WholeNumber {
    private static final long serialVersionUID = 1L;

    public Seconds() {
      super("SIMPAN_SEARCH_SECONDS", 0, 9999);
    }
  }
}
