package dev.simpan.server.course;

import io.quarkus.qute.TemplateExtension;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Points, weights and percentages have two decimals. */
@TemplateExtension
public final class Points {
  private Points() {}

  public static double rounded(double points) {
    return decimal(points).doubleValue();
  }

  /** Templates have it as {@code {mark.score.text}}. */
  public static String text(Double points) {
    return decimal(points).stripTrailingZeros().toPlainString();
  }

  private static BigDecimal decimal(double points) {
    return BigDecimal.valueOf(points).setScale(2, RoundingMode.HALF_UP);
  }
}
