package dev.simpan.server.classroom;

import java.util.EnumMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the lists of a sheet that has several beside each other, so as to fit a printed page. */
final class SideBySide {
  /** One heading for these may serve all lists. */
  private static final Set<Field> SHARED = Set.of(Field.GRADE, Field.SECTION);

  /** Student numbers of one roster begin alike, and a birthday does not. */
  private static final int COMMON_START = 3;

  private SideBySide() {}

  /** The given layout, then that of each list to its right. */
  static List<Layout> lists(Sheet sheet, Headings headings, Layout first) {
    return headings.exist() ? byHeadings(headings, first) : byContent(sheet, first);
  }

  private static List<Layout> byHeadings(Headings headings, Layout first) {
    int count = headings.repeatsOf(first.column(first.key())).size();
    if (first.has(Field.NAME)) {
      count = Math.min(count, headings.repeatsOf(first.column(Field.NAME)).size());
    }
    return IntStream.range(0, count).mapToObj(list -> repeated(headings, first, list)).toList();
  }

  private static Layout repeated(Headings headings, Layout first, int list) {
    var columns = new EnumMap<Field, Integer>(Field.class);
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
    return new Layout(first.firstRow(), columns);
  }

  private static List<Layout> byContent(Sheet sheet, Layout first) {
    if (first.key() != Field.USERNAME || !first.has(Field.NAME)) {
      return List.of(first);
    }
    Sheet body = sheet.from(first.firstRow());
    Set<String> forms =
        body.column(first.column(Field.USERNAME)).cells().stream()
            .map(SideBySide::form)
            .collect(Collectors.toSet());
    return IntStream.range(0, Math.max(1, body.width()))
        .mapToObj(offset -> shifted(first, offset))
        .filter(list -> list.equals(first) || resembles(body, list, forms))
        .toList();
  }

  private static boolean resembles(Sheet body, Layout list, Set<String> forms) {
    List<String> usernames = body.column(list.column(Field.USERNAME)).cells();
    long alike = usernames.stream().map(SideBySide::form).filter(forms::contains).count();
    return 2 * alike > usernames.size() && body.column(list.column(Field.NAME)).holdsNames();
  }

  private static String form(String username) {
    return username.substring(0, Math.min(COMMON_START, username.length() - 1))
        + "/"
        + username.length();
  }

  private static Layout shifted(Layout layout, int offset) {
    var columns = new EnumMap<Field, Integer>(Field.class);
    layout
        .columns()
        .forEach((field, column) -> columns.put(field, column < 0 ? column : column + offset));
    return new Layout(layout.firstRow(), columns);
  }
}
