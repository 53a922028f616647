package dev.simpan.server.classroom;

import dev.simpan.core.text.SafeText;
import dev.simpan.server.web.Form;
import dev.simpan.server.web.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A roster on its way from upload to import. The preview sends the text back with the layout that
 * was chosen, so nothing is stored before the import.
 */
public record RosterForm(String text, Sheet sheet, Layout layout) {
  /** Small enough that the preview can send it back, in UTF-8, within a request's limit. */
  private static final int MAX_KIBIBYTES = 512;

  private static final int MAX_SAMPLE_BYTES = 45;
  private static final int SAMPLE_ROWS = 2;

  static RosterForm read(Form form) throws IOException {
    Optional<Form.Part> file = form.part("file");
    if (file.filter(part -> part.size() > MAX_KIBIBYTES * 1024).isPresent()) {
      throw Refusal.tooLarge("roster.too-large", MAX_KIBIBYTES);
    }
    String text =
        file.isPresent()
            ? Sheet.decode(Files.readAllBytes(file.get().content()))
            : form.text("text");
    Sheet sheet = Sheet.parse(text);
    boolean chosen = !form.text("firstRow").isEmpty();
    return new RosterForm(text, sheet, chosen ? layout(form) : Layout.guess(sheet));
  }

  Roster roster() {
    return Roster.read(sheet, layout);
  }

  /** The first cells of each column, to choose it by. */
  public List<String> samples() {
    var top =
        sheet.rows().stream()
            .filter(row -> row.number() >= layout.firstRow() - 1)
            .limit(SAMPLE_ROWS)
            .toList();
    return IntStream.range(0, sheet.width())
        .mapToObj(
            column -> top.stream().map(row -> row.cell(column)).collect(Collectors.joining(", ")))
        .map(sample -> SafeText.of(sample, MAX_SAMPLE_BYTES))
        .toList();
  }

  private static Layout layout(Form form) throws IOException {
    var columns = new EnumMap<Field, Integer>(Field.class);
    for (Field field : Field.values()) {
      columns.put(field, number(form.text(field.name())));
    }
    return new Layout(number(form.text("firstRow")), columns);
  }

  private static int number(String text) {
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      throw Refusal.invalid("web.malformed");
    }
  }
}
