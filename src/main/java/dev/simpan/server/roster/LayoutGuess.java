package dev.simpan.server.roster;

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
  private final Map<RosterField, Integer> columns = new EnumMap<>(RosterField.class);

  LayoutGuess(Sheet sheet) {
    headings = Headings.find(sheet);
    firstRow = headings.exist() ? headings.row().number() + 1 : sheet.firstFullRow();
    body = sheet.from(firstRow);
  }

  RosterLayout layout() {
    if (headings.exist()) {
      byHeadings();
    } else {
      byContent();
    }
    return new RosterLayout(firstRow, columns);
  }

  private void byHeadings() {
    // Moodle exports "ID number" even where nobody has one.
    takeHeaded(RosterField.USERNAME, column -> column.isMostlyFilled() && !column.counts());
    takeHeaded(RosterField.USERNAME, column -> !column.counts());
    takeHeaded(RosterField.NAME, column -> !column.mostly(DIGITS));
    takeHeaded(RosterField.FAMILY_NAME, column -> true);
    takeHeaded(RosterField.SECTION, column -> true);
    if (nameHoldsFamilyName()) {
      columns.remove(RosterField.FAMILY_NAME);
    }
    boolean homeroom = HOMEROOM.contains(headings.key(column(RosterField.SECTION)));
    boolean numbered =
        !columns.containsKey(RosterField.USERNAME)
            && columns.containsKey(RosterField.SECTION)
            // Numbers that never start again may only count the rows.
            && takeHeaded(
                RosterField.NUMBER,
                column ->
                    column.holdsSmallNumbers() && (homeroom || hasGrades() || column.hasRepeats()));
    if (numbered || homeroom) {
      takeHeaded(RosterField.GRADE, SheetColumn::holdsSchoolYears);
    }
    if (!numbered) {
      take(RosterField.USERNAME, all().filter(this::mayBeUsernames), SheetColumn::holdsUsernames);
    }
    if (!numbered && !columns.containsKey(RosterField.USERNAME)) {
      take(RosterField.NAME, all(), SheetColumn::holdsNames);
    }
  }

  private void byContent() {
    take(RosterField.USERNAME, all(), SheetColumn::holdsUsernames);
    take(RosterField.NAME, all(), SheetColumn::holdsNames);
    int name = column(RosterField.NAME);
    if (body.column(name).holdsCapitalisedWords()) {
      take(RosterField.FAMILY_NAME, Stream.of(name + 1), SheetColumn::holdsCapitalisedWords);
    }
    List<Integer> small =
        all().filter(column -> column < name && body.column(column).holdsSmallNumbers()).toList();
    if (!columns.containsKey(RosterField.USERNAME) && small.size() == 3) {
      columns.put(RosterField.GRADE, small.get(0));
      columns.put(RosterField.SECTION, small.get(1));
      columns.put(RosterField.NUMBER, small.get(2));
    } else if (name == RosterLayout.NO_COLUMN) {
      take(RosterField.USERNAME, all(), column -> !column.counts());
    }
  }

  private boolean hasGrades() {
    return headings
        .columnsOf(RosterField.GRADE)
        .map(body::column)
        .anyMatch(SheetColumn::holdsSchoolYears);
  }

  private boolean mayBeUsernames(int column) {
    return !NEVER_A_USERNAME.matcher(headings.key(column)).find();
  }

  /** As where a sheet has a column of full names beside those of their parts. */
  private boolean nameHoldsFamilyName() {
    return body.rows().stream()
        .allMatch(
            row ->
                row.cell(column(RosterField.NAME))
                    .contains(row.cell(column(RosterField.FAMILY_NAME))));
  }

  private boolean takeHeaded(RosterField field, Predicate<SheetColumn> fits) {
    return take(field, headings.columnsOf(field), fits);
  }

  /** Unless the field has a column already, it gets the first free one that fits. */
  private boolean take(RosterField field, Stream<Integer> candidates, Predicate<SheetColumn> fits) {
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

  private int column(RosterField field) {
    return columns.getOrDefault(field, RosterLayout.NO_COLUMN);
  }

  private Stream<Integer> all() {
    return IntStream.range(0, body.width()).boxed();
  }
}
