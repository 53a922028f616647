package dev.simpan.problems;

import static org.assertj.core.api.Assertions.assertThat;

/** Turns a right program into a wrong one, by replacing a piece that occurs exactly once. */
public record Patch(String right, String wrong) {
  public String applyTo(String source) {
    assertThat(source).containsOnlyOnce(right);
    return source.replace(right, wrong);
  }
}
