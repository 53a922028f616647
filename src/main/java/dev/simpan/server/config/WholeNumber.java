package dev.simpan.server.config;

import org.eclipse.microprofile.config.spi.Converter;
import org.jspecify.annotations.Nullable;

/** Converts a setting that is a whole number within bounds. */
public abstract class WholeNumber implements Converter<Integer> {
  private static final long serialVersionUID = 1L;

  private final String variable;
  private final int min;
  private final int max;

  protected WholeNumber(String variable, int min, int max) {
    this.variable = variable;
    this.min = min;
    this.max = max;
  }

  @Override
  public @Nullable Integer convert(String text) {
    String digits = text.strip();
    if (digits.isEmpty()) {
      return null;
    }
    int value = digits.matches("[0-9]{1,9}") ? Integer.parseInt(digits) : -1;
    if (value < min || value > max) {
      throw Environment.invalid("start.bad-number", variable, min, max, digits);
    }
    return value;
  }
}
