package dev.simpan.server.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.net.URLEncoder;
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

  /** What a file's name cannot hold on some system. */
  private static final Pattern NOT_IN_A_NAME = Pattern.compile("[\\\\/:*?\"<>|]");

  private final Appendable out;

  private ExcelCsv(Appendable out) {
    this.out = out;
  }

  /** The text must reach its file as UTF-8. */
  static ExcelCsv begin(Appendable out) throws IOException {
    return new ExcelCsv(out.append(BYTE_ORDER_MARK));
  }

  /** The headers of an answer that a browser saves under this name, which may be in any script. */
  static Response.ResponseBuilder download(String name) {
    String file = NOT_IN_A_NAME.matcher(name).replaceAll("_") + ".csv";
    return Response.ok()
        .type("text/csv;charset=UTF-8")
        .header(HttpHeaders.CACHE_CONTROL, "no-store")
        .header(
            HttpHeaders.CONTENT_DISPOSITION,
            "attachment; filename=%s; filename*=UTF-8''%s"
                .formatted(
                    file.replaceAll("[^\\w.-]", "_"),
                    URLEncoder.encode(file, UTF_8).replace("+", "%20")));
  }

  void add(List<String> row) throws IOException {
    out.append(CSVFormat.EXCEL.format(row.stream().map(ExcelCsv::asText).toArray())).append("\r\n");
  }

  private static String asText(String cell) {
    return cell.isEmpty() ? cell : FORMULA.matcher(cell).replaceAll("'");
  }
}
