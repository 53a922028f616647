package dev.simpan.server.classroom;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a sheet's layout by its headings, and where those do not tell, by what columns hold. */
final class LayoutGuess {
  /** Unlike a 분반, such a class lies within one grade. */
  private static final Set<String> HOMEROOM = Set.of("반", "학급", "학년반", "homeroom");

  private static final Pattern NEVER_A_USERNAME =
      Pattern.compile("phone|mobile|birth|date|score|total|전화|연락처|휴대폰|생년월일|생일|점수");
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  private final Headings headings;
  private final int firstRow;
  private final Sheet body;
  private final Map<Field, Integer> columns = new EnumMap<>(Field.class);

  LayoutGuess(Sheet sheet) {
    headings = Headings.find(sheet);
    firstRow = headings.exist() ? headings.row().number() + 1 : sheet.firstFullRow();
    body = sheet.from(firstRow);
  }

  Layout layout() {
    if (headings.exist()) {
      byHeadings();
    } else {
      byContent();
    }
    return new Layout(firstRow, columns);
  }

  private void byHeadings() {
    // Moodle exports "ID number" even where nobody has one.
    takeHeaded(Field.USERNAME, column -> column.isMostlyFilled() && !column.counts());
    takeHeaded(Field.USERNAME, column -> !column.counts());
    takeHeaded(Field.NAME, column -> !column.mostly(DIGITS));
    takeHeaded(Field.FAMILY_NAME, column -> true);
    takeHeaded(Field.SECTION, column -> true);
    if (nameHoldsFamilyName()) {
      columns.remove(Field.FAMILY_NAME);
    }
    boolean homeroom = HOMEROOM.contains(headings.key(column(Field.SECTION)));
    boolean numbered =
        !columns.containsKey(Field.USERNAME)
            && columns.containsKey(Field.SECTION)
            // Numbers that never start again may only count the rows.
            && takeHeaded(
                Field.NUMBER,
                column ->
                    column.holdsSmallNumbers() && (homeroom || hasGrades() || column.hasRepeats()));
    if (numbered || homeroom) {
      takeHeaded(Field.GRADE, Column::holdsSchoolYears);
    }
    if (!numbered) {
      take(Field.USERNAME, all().filter(this::mayBeUsernames), Column::holdsUsernames);
    }
    if (!numbered && !columns.containsKey(Field.USERNAME)) {
      take(Field.NAME, all(), Column::holdsNames);
    }
  }

  private void byContent() {
    take(Field.USERNAME, all(), Column::holdsUsernames);
    take(Field.NAME, all(), Column::holdsNames);
    int name = column(Field.NAME);
    if (body.column(name).holdsCapitalisedWords()) {
      take(Field.FAMILY_NAME, Stream.of(name + 1), Column::holdsCapitalisedWords);
    }
    List<Integer> small =
        all().filter(column -> column < name && body.column(column).holdsSmallNumbers()).toList();
    if (!columns.containsKey(Field.USERNAME) && small.size() == 3) {
      columns.put(Field.GRADE, small.get(0));
      columns.put(Field.SECTION, small.get(1));
      columns.put(Field.NUMBER, small.get(2));
    } else if (name == Layout.NO_COLUMN) {
      take(Field.USERNAME, all(), column -> !column.counts());
    }
  }

  private boolean hasGrades() {
    return headings.columnsOf(Field.GRADE).map(body::column).anyMatch(Column::holdsSchoolYears);
  }

  private boolean mayBeUsernames(int column) {
    return !NEVER_A_USERNAME.matcher(headings.key(column)).find();
  }

  /** As where a sheet has a column of full names beside those of their parts. */
  private boolean nameHoldsFamilyName() {
    return body.rows().stream()
        .allMatch(
            row -> row.cell(column(Field.NAME)).contains(row.cell(column(Field.FAMILY_NAME))));
  }

  private boolean takeHeaded(Field field, Predicate<Column> fits) {
    return take(field, headings.columnsOf(field), fits);
  }

  /** Unless the field has a column already, it gets the first free one that fits. */
  private boolean take(Field field, Stream<Integer> candidates, Predicate<Column> fits) {
    if (!columns.containsKey(field)) {
      Optional<Integer> found =
          candidates
              .filter(column -> !columns.containsValue(column))
              .filter(column -> fits.and(cells -> !cells.isEmpty()).test(body.column(column)))
              .findFirst();
      found.ifPresent(column -> columns.put(field, column));
    }
    return columns.containsKey(field);
  }

  private int column(Field field) {
    return columns.getOrDefault(field, Layout.NO_COLUMN);
  }

  private Stream<Integer> all() {
    return IntStream.range(0, body.width()).boxed();
  }
}
