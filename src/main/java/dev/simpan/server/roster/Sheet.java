package dev.simpan.server.roster;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.text.SafeText;
import dev.simpan.core.text.TextDecoder;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.web.Refusal;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** The rows of a table that a spreadsheet saved as text, without the empty ones. */
public record Sheet(List<Row> rows) {
  /** Room for the largest roster, with a title and headings on each of its printed pages. */
  static final int MAX_ROWS = 3_000;

  static final int MAX_COLUMNS = 100;
  private static final int MAX_EXCERPT_BYTES = 150;

  /** How .ods, .xls and .hwp, and PDF files begin. */
  private static final Pattern NOT_TEXT = Pattern.compile("504b0304.*|d0cf11e0.*|25504446.*");

  /** What some programs put first to tell Excel the separator. */
  private static final Pattern SEPARATOR_HINT = Pattern.compile("(?i)\\A\"?sep=.\"?(?=\\R)");

  /** How a cell is kept from being taken for a number: {@code ="007"} or {@code '007}. */
  private static final Pattern FORCED_TEXT = Pattern.compile("=\"(.*)\"|'([\\d=+@-].*)");

  /** A grade, class or number as 1.2E+01, which is too small to have lost a digit. */
  private static final Pattern SMALL_SCIENTIFIC =
      Pattern.compile("\\d([.,]\\d{1,20})?[eE]\\+0?[0-2]");

  /** A line of one column that was pasted without quotes: {@code Elm, Nora}. */
  private static final Pattern FAMILY_NAME_FIRST =
      Pattern.compile("\\p{Lu}[\\p{L}\\p{M} '’-]*, \\p{Lu}[\\p{L}\\p{M} .'’-]+");

  /** Its number is the one that the spreadsheet shows beside it. */
  public record Row(int number, List<String> cells) {
    /** Empty for a column that the row does not have. */
    public String cell(int column) {
      return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    int filled() {
      return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    public String excerpt() {
      return SafeText.of(
          cells.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.joining(", ")),
          MAX_EXCERPT_BYTES);
    }
  }

  /** The text of a file in any of the encodings that Excel saves. */
  public static String decode(byte[] file) {
    if (NOT_TEXT.matcher(HexFormat.of().formatHex(file, 0, Math.min(4, file.length))).matches()) {
      throw Refusal.invalid("roster.not-csv");
    }
    return TextDecoder.decode(file).replace('\0', ' ');
  }

  /** Reads it with whichever separator makes the best table. */
  public static Sheet parse(String text) {
    String table = SEPARATOR_HINT.matcher(text).replaceFirst("");
    boolean commasInNames =
        table
            .lines()
            .filter(line -> line.contains(","))
            .allMatch(FAMILY_NAME_FIRST.asMatchPredicate());
    Reading best =
        Stream.of('\t', ';', ',', '|')
            .map(separator -> read(table, separator))
            .max(
                Comparator.<Reading>comparingInt(reading -> reading.sheet().mostHeadings())
                    .thenComparing(reading -> !(commasInNames && reading.separator() == ','))
                    .thenComparingLong(reading -> reading.sheet().regularRows())
                    .thenComparingInt(reading -> -reading.sheet().rows().size())
                    .thenComparingInt(reading -> reading.sheet().width()))
            .orElseThrow();
    if (best.brokenRow() > 0) {
      throw Refusal.invalid("roster.open-quote", best.brokenRow());
    }
    if (best.sheet().rows().isEmpty()) {
      throw Refusal.invalid("roster.empty");
    }
    if (best.sheet().rows().size() > MAX_ROWS) {
      throw Refusal.tooLarge("roster.too-long", Roster.MAX_STUDENTS);
    }
    return best.sheet();
  }

  /** The rows with this number or a higher one. */
  public Sheet from(int firstRow) {
    return new Sheet(rows.stream().filter(row -> row.number() >= firstRow).toList());
  }

  public SheetColumn column(int index) {
    return new SheetColumn(
        rows.stream().map(row -> row.cell(index)).filter(cell -> !cell.isEmpty()).toList(),
        rows.size());
  }

  /** The number of the first row that is no title. */
  int firstFullRow() {
    int full = Math.min(2, usualFilling());
    return rows.stream().filter(row -> row.filled() >= full).findFirst().orElseThrow().number();
  }

  public int width() {
    return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
  }

  /** How many cells most rows have filled. A title has fewer. */
  int usualFilling() {
    return rows.stream()
        .collect(Collectors.groupingBy(Row::filled, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry::getKey))
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  int mostHeadings() {
    return rows.stream()
        .limit(Headings.MAX_ROWS_ABOVE)
        .mapToInt(row -> Headings.of(row).count())
        .max()
        .orElse(0);
  }

  private long regularRows() {
    int usual = usualFilling();
    return usual < 2 ? 0 : rows.stream().filter(row -> row.filled() == usual).count();
  }

  /** The broken row is that of a quote that is never closed, or 0. */
  private record Reading(Sheet sheet, char separator, int brokenRow) {}

  private static Reading read(String text, char separator) {
    var format =
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setLenientEof(false)
            .get();
    var rows = new ArrayList<Row>();
    int number = 0;
    try (var parser = format.parse(new StringReader(text))) {
      for (CSVRecord record : parser) {
        var row = new Row(++number, record.stream().limit(MAX_COLUMNS).map(Sheet::value).toList());
        if (row.filled() > 0) {
          rows.add(row);
        }
        if (rows.size() > MAX_ROWS) {
          break;
        }
      }
      return new Reading(new Sheet(rows), separator, 0);
    } catch (IOException | UncheckedIOException e) {
      return new Reading(new Sheet(rows), separator, number + 1);
    }
  }

  private static String value(String cell) {
    String tidy = AccountNames.tidy(cell);
    if (SMALL_SCIENTIFIC.matcher(tidy).matches()) {
      return new BigDecimal(tidy.replace(',', '.')).stripTrailingZeros().toPlainString();
    }
    var forced = FORCED_TEXT.matcher(tidy);
    return forced.matches() ? requireNonNullElse(forced.group(1), forced.group(2)) : tidy;
  }
}
