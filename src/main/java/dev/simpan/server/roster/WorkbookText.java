package dev.simpan.server.roster;

import static java.util.Objects.requireNonNullElse;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.account.AccountNames;
import dev.simpan.server.web.Refusal;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.csv.CSVFormat;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/**
 * One visible sheet of an .xlsx file, as the text that pasting its cells would give. It is the
 * first that has a roster's headings, or else that holds anything.
 *
 * @param unreadSheets the names of the other visible sheets that hold anything
 */
public record WorkbookText(String text, List<String> unreadSheets) {
  /** The reader keeps all of a workbook's texts in memory. */
  private static final int MAX_UNPACKED_MEBIBYTES = 8;

  private static final int MAX_SHEETS = 100;
  private static final int MAX_CHARACTERS = 1 << 20;
  private static final int LAST_ROW = 1 << 20;
  private static final int MAX_DIGITS = 40;
  private static final CSVFormat TABS = CSVFormat.EXCEL.builder().setDelimiter('\t').get();

  /** Empty for a file that is no zip. */
  public static Optional<WorkbookText> of(Path file) throws IOException {
    try (var start = Files.newInputStream(file)) {
      if (!Arrays.equals(start.readNBytes(4), new byte[] {'P', 'K', 3, 4})) {
        return Optional.empty();
      }
    }
    try {
      requireSmall(file);
      return Optional.of(read(file));
    } catch (Refusal refusal) {
      throw refusal;
    } catch (IOException | RuntimeException e) {
      throw Refusal.invalid("roster.not-csv");
    }
  }

  private static void requireSmall(Path file) throws IOException {
    int room = MAX_UNPACKED_MEBIBYTES << 20;
    try (var zip = ZipFile.builder().setPath(file).get()) {
      for (var entry : Collections.list(zip.getEntries())) {
        try (var bytes = zip.getInputStream(entry)) {
          room -= bytes.readNBytes(room + 1).length;
        }
        if (room < 0) {
          throw Refusal.tooLarge("roster.workbook-too-large", MAX_UNPACKED_MEBIBYTES);
        }
      }
    }
  }

  private static WorkbookText read(Path file) throws IOException {
    String text = "";
    boolean headed = false;
    int chosen = 0;
    var names = new ArrayList<String>();
    try (var workbook = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true))) {
      for (var sheet : workbook.getSheets().limit(MAX_SHEETS).toList()) {
        if (sheet.getVisibility() != SheetVisibility.VISIBLE) {
          continue;
        }
        try (Stream<Row> rows = sheet.openStream()) {
          Stream<Row> filled =
              rows.filter(row -> cells(row).stream().anyMatch(cell -> !cell.isBlank()));
          String own = text(filled.limit(headed ? 1 : Sheet.MAX_ROWS + 1).iterator());
          if (own.isEmpty()) {
            continue;
          }
          boolean better = !headed && hasHeadings(own);
          if (better || names.isEmpty()) {
            text = own;
            headed = better;
            chosen = names.size();
          }
          names.add(SafeText.of(sheet.getName(), AccountNames.MAX_LABEL_LENGTH));
        }
      }
    }
    if (!names.isEmpty()) {
      names.remove(chosen);
    }
    return new WorkbookText(text, names);
  }

  /** A sheet that cannot be read is chosen too, so that its fault is told. */
  private static boolean hasHeadings(String text) {
    try {
      return Sheet.parse(text).mostHeadings() > 0;
    } catch (Refusal unreadable) {
      return true;
    }
  }

  /** With the empty rows, so that each keeps the number that Excel shows. */
  private static String text(Iterator<Row> rows) throws IOException {
    var text = new StringBuilder();
    for (int written = 0; rows.hasNext() && text.length() <= MAX_CHARACTERS; ) {
      Row row = rows.next();
      text.append("\n".repeat(Math.max(0, Math.min(row.getRowNum(), LAST_ROW) - written - 1)));
      text.append(TABS.format(cells(row).toArray())).append('\n');
      written = row.getRowNum();
    }
    return text.toString();
  }

  private static List<String> cells(Row row) {
    return row.stream().limit(Sheet.MAX_COLUMNS).map(WorkbookText::shown).toList();
  }

  /** A number whole, and with the zeros that a format such as 00000 puts before it. */
  private static String shown(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    if (!(cell.getValue() instanceof BigDecimal number) || Math.abs(number.scale()) > MAX_DIGITS) {
      return cell.getText();
    }
    String digits = number.stripTrailingZeros().toPlainString();
    String format = requireNonNullElse(cell.getDataFormatString(), "");
    return format.matches("0{2,40}")
        ? "0".repeat(Math.max(0, format.length() - digits.length())) + digits
        : digits;
  }
}
