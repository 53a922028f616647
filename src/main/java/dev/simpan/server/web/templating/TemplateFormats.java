package dev.simpan.server.web.templating;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.qute.TemplateExtension;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** How figures look in templates, as in {@code {test.memoryKiB.asMebibytes}}. */
@TemplateExtension
final class TemplateFormats {
  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm 'UTC'").withZone(ZoneOffset.UTC);

  private TemplateFormats() {}

  static String asMebibytes(Long kibibytes) {
    return String.format(Locale.ROOT, "%.1f MiB", kibibytes / 1024.0);
  }

  static String asSeconds(Integer milliseconds) {
    return BigDecimal.valueOf(milliseconds, 3).stripTrailingZeros().toPlainString();
  }

  static String asFactor(Double factor) {
    return BigDecimal.valueOf(factor).stripTrailingZeros().toPlainString();
  }

  static String asMinute(Instant instant) {
    return MINUTE.format(instant);
  }

  static String asLines(List<String> lines) {
    return String.join("\n", lines);
  }

  static String asQuery(String text) {
    return URLEncoder.encode(text, UTF_8);
  }
}
