package dev.simpan.server.classroom;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** A CSV file that Excel opens correctly in any locale, and in which nothing is a formula. */
public final class ExcelCsv {
  public static final String TYPE = "text/csv;charset=UTF-8";

  /** Without it, Korean Excel reads the file as CP949. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /**
   * Where a cell could begin, which in some locales is after a semicolon, with a formula's sign.
   */
  private static final Pattern FORMULA =
      Pattern.compile("(?:^|(?<=[;\\t\\r\\n]))(?=[\\s\"]*[=+\\-@＝＋－＠])");

  private final Appendable out;

  private ExcelCsv(Appendable out) {
    this.out = out;
  }

  /** The text must reach its file as UTF-8. */
  public static ExcelCsv begin(Appendable out) throws IOException {
    return new ExcelCsv(out.append(BYTE_ORDER_MARK));
  }

  public void add(List<String> row) throws IOException {
    out.append(CSVFormat.EXCEL.format(row.stream().map(ExcelCsv::asText).toArray())).append("\r\n");
  }

  private static String asText(String cell) {
    return cell.isEmpty() ? cell : FORMULA.matcher(cell).replaceAll("'");
  }
}
