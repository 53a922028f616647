package dev.simpan.server.roster;

import java.util.EnumMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the lists of a sheet that has several beside each other, so as to fit a printed page. */
final class AdjacentLists {
  /** One heading for these may serve all lists. */
  private static final Set<RosterField> SHARED = Set.of(RosterField.GRADE, RosterField.SECTION);

  /** Student numbers of one roster begin alike, and a birthday does not. */
  private static final int COMMON_START = 3;

  private AdjacentLists() {}

  /** The given layout, then that of each list to its right. */
  static List<RosterLayout> lists(Sheet sheet, Headings headings, RosterLayout first) {
    return headings.exist() ? byHeadings(headings, first) : byContent(sheet, first);
  }

  private static List<RosterLayout> byHeadings(Headings headings, RosterLayout first) {
    int count = headings.repeatsOf(first.column(first.key())).size();
    if (first.has(RosterField.NAME)) {
      count = Math.min(count, headings.repeatsOf(first.column(RosterField.NAME)).size());
    }
    return IntStream.range(0, count).mapToObj(list -> repeated(headings, first, list)).toList();
  }

  private static RosterLayout repeated(Headings headings, RosterLayout first, int list) {
    var columns = new EnumMap<RosterField, Integer>(RosterField.class);
    first
        .columns()
        .forEach(
            (field, column) -> {
              List<Integer> repeats = headings.repeatsOf(column);
              if (list < repeats.size()) {
                columns.put(field, repeats.get(list));
              } else if (SHARED.contains(field)) {
                columns.put(field, column);
              }
            });
    return new RosterLayout(first.firstRow(), columns);
  }

  private static List<RosterLayout> byContent(Sheet sheet, RosterLayout first) {
    if (first.key() != RosterField.USERNAME || !first.has(RosterField.NAME)) {
      return List.of(first);
    }
    Sheet body = sheet.from(first.firstRow());
    Set<String> forms =
        body.column(first.column(RosterField.USERNAME)).cells().stream()
            .map(AdjacentLists::form)
            .collect(Collectors.toSet());
    return IntStream.range(0, Math.max(1, body.width()))
        .mapToObj(offset -> shifted(first, offset))
        .filter(list -> list.equals(first) || resembles(body, list, forms))
        .toList();
  }

  private static boolean resembles(Sheet body, RosterLayout list, Set<String> forms) {
    List<String> usernames = body.column(list.column(RosterField.USERNAME)).cells();
    long alike = usernames.stream().map(AdjacentLists::form).filter(forms::contains).count();
    return 2 * alike > usernames.size() && body.column(list.column(RosterField.NAME)).holdsNames();
  }

  private static String form(String username) {
    return username.substring(0, Math.min(COMMON_START, username.length() - 1))
        + "/"
        + username.length();
  }

  private static RosterLayout shifted(RosterLayout layout, int offset) {
    var columns = new EnumMap<RosterField, Integer>(RosterField.class);
    layout
        .columns()
        .forEach((field, column) -> columns.put(field, column < 0 ? column : column + offset));
    return new RosterLayout(layout.firstRow(), columns);
  }
}
