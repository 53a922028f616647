package dev.simpan.server.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** A CSV file that Excel opens correctly in any locale, and in which nothing is a formula. */
final class ExcelCsv {
  /** Without it, Korean Excel reads the file as CP949. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /**
   * Where a cell could begin, which in some locales is after a semicolon, with a formula's sign.
   */
  private static final Pattern FORMULA =
      Pattern.compile("(?:^|(?<=[;\\t\\r\\n]))(?=[\\s\"]*[=+\\-@＝＋－＠])");

  private final StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);

  void add(List<String> row) {
    Object[] cells = row.stream().map(cell -> FORMULA.matcher(cell).replaceAll("'")).toArray();
    text.append(CSVFormat.EXCEL.format(cells)).append("\r\n");
  }

  byte[] bytes() {
    return text.toString().getBytes(UTF_8);
  }
}
