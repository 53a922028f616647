package dev.simpan.server.roster;

import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A row of a sheet, read as if it held the headings.
 *
 * @param keys for each column, its heading as {@link RosterField#headings} spells them
 */
public record Headings(Sheet.Row row, List<String> keys) {
  static final Headings NONE = new Headings(new Sheet.Row(0, List.of()), List.of());

  /** A title and a few notes may stand above the headings. */
  public static final int MAX_ROWS_ABOVE = 20;

  private static final Map<String, RosterField> FIELDS = fieldsByHeading();
  private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}]");
  private static final Pattern DIGIT = Pattern.compile("\\d");
  private static final Pattern LAST_DIGIT = Pattern.compile("[ ._]?\\d$");

  /** As in {@code 이름(Name)} or {@code Name / 이름}. */
  private static final Pattern BETWEEN_ALTERNATIVES = Pattern.compile("[(\\[/]");

  /** A cell with a digit, as 1반, is a value, unless the digit tells 학번1 from 학번2. */
  static Headings of(Sheet.Row row) {
    List<String> stems =
        row.cells().stream().map(cell -> LAST_DIGIT.matcher(cell).replaceFirst("")).toList();
    List<String> keys =
        IntStream.range(0, stems.size())
            .mapToObj(
                column -> {
                  String stem = stems.get(column);
                  String cell = row.cell(column);
                  return key(
                      stem.equals(cell) || Collections.frequency(stems, stem) > 1 ? stem : cell);
                })
            .toList();
    return new Headings(row, keys);
  }

  /** Of the rows that name a person's column, else of all, the one that names the most fields. */
  static Headings find(Sheet sheet) {
    int firstFull = sheet.firstFullRow();
    int usual = sheet.usualFilling();
    return sheet.rows().stream()
        .limit(MAX_ROWS_ABOVE)
        .map(Headings::of)
        .filter(found -> found.count() > 1 || found.convincesAlone(firstFull, usual))
        .reduce((best, found) -> found.weight() > best.weight() ? found : best)
        .orElse(NONE);
  }

  boolean exist() {
    return !keys.isEmpty();
  }

  /** How many different fields the row names. */
  int count() {
    return (int) keys.stream().map(FIELDS::get).filter(Objects::nonNull).distinct().count();
  }

  /** Empty for a column with no heading. */
  String key(int column) {
    return column >= 0 && column < keys.size() ? keys.get(column) : "";
  }

  /** The columns whose headings name the field, the surest first, and each of the first list. */
  Stream<Integer> columnsOf(RosterField field) {
    return field.headings().stream().flatMap(heading -> columnsHeaded(heading).limit(1));
  }

  /** Whether the column's heading is known, and is not one of this field. */
  boolean contradicts(int column, RosterField field) {
    return FIELDS.containsKey(key(column)) && !field.headings().contains(key(column));
  }

  /** The column, and each to its right that has the same heading. */
  List<Integer> repeatsOf(int column) {
    return key(column).isEmpty()
        ? List.of(column)
        : columnsHeaded(key(column)).filter(other -> other >= column).toList();
  }

  private Stream<Integer> columnsHeaded(String heading) {
    return IntStream.range(0, keys.size()).boxed().filter(column -> key(column).equals(heading));
  }

  /** One word may be chance: 조 is a heading and a family name. */
  private boolean convincesAlone(int firstFull, int usualFilling) {
    return count() == 1
        && row.filled() >= usualFilling
        && (row.number() <= firstFull || usualFilling == 1)
        && (namesAPerson() || row.cells().stream().noneMatch(DIGIT.asPredicate()));
  }

  private int weight() {
    return count() + (namesAPerson() ? RosterField.values().length : 0);
  }

  private boolean namesAPerson() {
    return Stream.of(RosterField.USERNAME, RosterField.NAME)
        .flatMap(this::columnsOf)
        .findAny()
        .isPresent();
  }

  private static String key(String cell) {
    if (DIGIT.matcher(cell).find()) {
      return "";
    }
    String plain =
        Normalizer.normalize(cell, Normalizer.Form.NFKC)
            .toLowerCase(Locale.ROOT)
            .replace("#", "number");
    Optional<String> known =
        Stream.concat(Stream.of(plain), BETWEEN_ALTERNATIVES.splitAsStream(plain))
            .map(Headings::letters)
            .filter(FIELDS::containsKey)
            .findFirst();
    return known.orElseGet(() -> letters(plain));
  }

  private static String letters(String text) {
    return NOT_A_LETTER.matcher(text).replaceAll("");
  }

  private static Map<String, RosterField> fieldsByHeading() {
    var fields = new HashMap<String, RosterField>();
    for (RosterField field : RosterField.values()) {
      field.headings().forEach(heading -> fields.putIfAbsent(heading, field));
    }
    return Map.copyOf(fields);
  }
}
