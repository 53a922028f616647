package dev.simpan.server.classroom;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.roster.Headings;
import dev.simpan.server.roster.Roster;
import dev.simpan.server.roster.RosterField;
import dev.simpan.server.roster.RosterLayout;
import dev.simpan.server.roster.Sheet;
import dev.simpan.server.roster.WorkbookText;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A roster on its way from upload to import. The preview sends the text back with the layout that
 * was chosen, so nothing is stored before the import.
 */
public record RosterForm(
    String text,
    Sheet sheet,
    RosterLayout layout,
    Roster roster,
    Enrolment.Renewal renewal,
    List<String> unreadSheets) {
  /** Small enough that the preview can send it back, in UTF-8, within a request's limit. */
  private static final int MAX_KIBIBYTES = 512;

  private static final int MAX_SAMPLE_BYTES = 45;
  private static final int SAMPLE_ROWS = 2;

  static RosterForm read(Form form) throws IOException {
    Optional<Form.FilePart> file = form.part("file");
    requireSmall(file.map(Form.FilePart::size).orElse(0L));
    Optional<WorkbookText> workbook =
        file.isPresent() ? WorkbookText.of(file.get().content()) : Optional.empty();
    // Line ends are made alike, since a browser changes them in the text that it sends back.
    String text =
        (workbook.isPresent() ? workbook.get().text() : text(form, file)).replace("\r\n", "\n");
    requireSmall(text.length());
    Sheet sheet = Sheet.parse(text);
    boolean chosen = !form.text("firstRow").isEmpty();
    RosterLayout layout = chosen ? layout(form) : RosterLayout.guess(sheet);
    var renewal =
        new Enrolment.Renewal(
            !form.text("renew").isEmpty(),
            !form.text("reclaim").isEmpty(),
            !form.text("otherNames").isEmpty());
    return new RosterForm(
        text,
        sheet,
        layout,
        Roster.read(sheet, layout),
        renewal,
        workbook.map(WorkbookText::unreadSheets).orElse(List.of()));
  }

  /** The first cells of each column, to choose it by. */
  public List<String> samples() {
    var top = sheet.from(layout.firstRow() - 1).rows().stream().limit(SAMPLE_ROWS).toList();
    return IntStream.range(0, sheet.width())
        .mapToObj(
            column -> top.stream().map(row -> row.cell(column)).collect(Collectors.joining(", ")))
        .map(sample -> SafeText.of(sample, MAX_SAMPLE_BYTES))
        .toList();
  }

  /** The columns that hold something and are not read, each by its number and its top cell. */
  public String unreadColumns() {
    Sheet body = sheet.from(layout.firstRow());
    Sheet withHeadings = sheet.from(layout.firstRow() - 1);
    return IntStream.range(0, body.width())
        .filter(column -> roster.lists().stream().noneMatch(l -> l.columns().containsValue(column)))
        .filter(column -> !body.column(column).isEmpty())
        .mapToObj(
            column ->
                "%d (%s)"
                    .formatted(
                        column + 1,
                        SafeText.of(withHeadings.column(column).cells().get(0), MAX_SAMPLE_BYTES)))
        .collect(Collectors.joining(", "));
  }

  /** The last few of the rows that are taken for a title and headings. */
  public List<String> rowsAbove() {
    var above = sheet.rows().stream().filter(row -> row.number() < layout.firstRow()).toList();
    return above.stream()
        .skip(Math.max(0, above.size() - Headings.MAX_ROWS_ABOVE))
        .map(Sheet.Row::excerpt)
        .toList();
  }

  private static String text(Form form, Optional<Form.FilePart> file) throws IOException {
    return file.isPresent() ? Sheet.decode(file.get().bytes()) : form.text("text");
  }

  private static void requireSmall(long size) {
    if (size > MAX_KIBIBYTES * 1024) {
      throw Refusal.tooLarge("roster.too-large", MAX_KIBIBYTES);
    }
  }

  private static RosterLayout layout(Form form) throws IOException {
    var columns = new EnumMap<RosterField, Integer>(RosterField.class);
    for (RosterField field : RosterField.values()) {
      String column = form.text(field.name());
      columns.put(field, column.isEmpty() ? RosterLayout.NO_COLUMN : number(column));
    }
    return new RosterLayout(number(form.text("firstRow")), columns);
  }

  private static int number(String text) {
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      throw Refusal.invalid("web.malformed");
    }
  }
}
