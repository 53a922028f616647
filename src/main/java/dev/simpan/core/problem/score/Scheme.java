package dev.simpan.core.problem.score;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** How tests make groups, and groups a score. */
public sealed interface Scheme permits PointScheme, LegacyScheme {
  /** As the value of {@code scoring} in {@code simpan.yaml}. */
  Map<String, Object> asSettings();

  /** The same scheme, or the nearest one with plain groups, for hidden tests of these names. */
  PointScheme asPoints(List<String> hiddenTests);

  /** A number as a package writes it. */
  static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
