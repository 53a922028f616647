package dev.simpan.server.classroom;

import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where a sheet has its students: from which row on, and each field in which column. */
public record Layout(int firstRow, Map<Field, Integer> columns) {
  static final int NO_COLUMN = -1;

  /** A title and a few notes may stand above the headings. */
  private static final int MAX_ROWS_ABOVE = 20;

  private static final Pattern LATIN_USERNAME = Pattern.compile("[\\w.@-]{2,40}");
  private static final Pattern ROW_COUNTER = Pattern.compile("\\d{1,3}");
  private static final Pattern WORDS = Pattern.compile("[\\p{L}\\p{M} .,'’-]+");

  public Layout {
    columns = Map.copyOf(columns);
  }

  public int column(Field field) {
    return columns.getOrDefault(field, NO_COLUMN);
  }

  /** By the headings, and where those do not tell, by what the columns hold. */
  static Layout guess(Sheet sheet) {
    Optional<Sheet.Row> header = header(sheet);
    int firstRow = header.map(row -> row.number() + 1).orElseGet(() -> firstFullRow(sheet));
    var body = new Sheet(sheet.rows().stream().filter(row -> row.number() >= firstRow).toList());
    var columns = new EnumMap<Field, Integer>(Field.class);
    for (Field field : Field.values()) {
      header.flatMap(field::columnIn).ifPresent(column -> columns.put(field, column));
    }
    if (!columns.containsKey(Field.USERNAME)) {
      firstColumn(body, columns.values(), Layout::holdsUsernames)
          .ifPresent(column -> columns.put(Field.USERNAME, column));
    }
    if (header.isEmpty()) {
      firstColumn(body, columns.values(), cells -> mostly(cells, WORDS))
          .ifPresent(column -> columns.put(Field.NAME, column));
    }
    // In a list of names alone, each name is the username too.
    columns.putIfAbsent(Field.USERNAME, columns.getOrDefault(Field.NAME, 0));
    return new Layout(firstRow, columns);
  }

  /** The row that names the most fields. Below the first full row, one word is not enough. */
  private static Optional<Sheet.Row> header(Sheet sheet) {
    int firstFull = firstFullRow(sheet);
    return sheet.rows().stream()
        .limit(MAX_ROWS_ABOVE)
        .filter(row -> Field.headingsIn(row) >= (row.number() <= firstFull ? 1 : 2))
        .filter(row -> Field.headingsIn(row) > 1 || row.filled() >= sheet.usualFilling())
        .reduce((best, row) -> Field.headingsIn(row) > Field.headingsIn(best) ? row : best);
  }

  private static int firstFullRow(Sheet sheet) {
    int full = Math.min(2, sheet.usualFilling());
    return sheet.rows().stream()
        .filter(row -> row.filled() >= full)
        .findFirst()
        .orElseThrow()
        .number();
  }

  private static Optional<Integer> firstColumn(
      Sheet body, Collection<Integer> taken, Predicate<List<String>> wanted) {
    return IntStream.range(0, body.width())
        .boxed()
        .filter(column -> !taken.contains(column))
        .filter(column -> wanted.test(body.rows().stream().map(row -> row.cell(column)).toList()))
        .findFirst();
  }

  private static boolean holdsUsernames(List<String> cells) {
    return mostly(cells, LATIN_USERNAME)
        && !mostly(cells, ROW_COUNTER)
        && 2 * Set.copyOf(cells).size() > cells.size();
  }

  private static boolean mostly(List<String> cells, Pattern pattern) {
    return 2 * cells.stream().filter(pattern.asMatchPredicate()).count() > cells.size();
  }
}
