package dev.simpan.server.classroom;

import java.util.Map;

/** Where a sheet has its students: from which row on, and each field in which column. */
public record Layout(int firstRow, Map<Field, Integer> columns) {
  static final int NO_COLUMN = -1;

  public Layout {
    columns = Map.copyOf(columns);
  }

  static Layout guess(Sheet sheet) {
    return new LayoutGuess(sheet).layout();
  }

  public int column(Field field) {
    return columns.getOrDefault(field, NO_COLUMN);
  }

  boolean has(Field field) {
    return column(field) != NO_COLUMN;
  }

  /** The field that tells students apart, and so gives their usernames. */
  Field key() {
    if (has(Field.USERNAME)) {
      return column(Field.USERNAME) == column(Field.NAME) ? Field.NAME : Field.USERNAME;
    }
    return has(Field.NUMBER) && has(Field.SECTION) ? Field.NUMBER : Field.NAME;
  }
}
