package dev.simpan.core.problem.upload;

import java.util.Locale;
import java.util.regex.Pattern;

/** The order in which a file manager lists names: 2 comes before 10. */
public final class NaturalOrder {
  private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

  private NaturalOrder() {}

  /** Keys sort as plain strings, because each number is preceded by its length. */
  public static String keyOf(String name) {
    return NUMBER
        .matcher(name.toLowerCase(Locale.ROOT))
        .replaceAll(number -> "%04d%s".formatted(number.group(1).length(), number.group(1)));
  }
}
