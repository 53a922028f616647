package dev.simpan.server.roster;

import java.util.Map;

/** Where a sheet has its students: from which row on, and each field in which column. */
public record RosterLayout(int firstRow, Map<RosterField, Integer> columns) {
  public static final int NO_COLUMN = -1;

  public RosterLayout {
    columns = Map.copyOf(columns);
  }

  public static RosterLayout guess(Sheet sheet) {
    return new LayoutGuess(sheet).layout();
  }

  public int column(RosterField field) {
    return columns.getOrDefault(field, NO_COLUMN);
  }

  boolean has(RosterField field) {
    return column(field) != NO_COLUMN;
  }

  /** The field that tells students apart, and so gives their usernames. */
  RosterField key() {
    if (has(RosterField.USERNAME)) {
      return column(RosterField.USERNAME) == column(RosterField.NAME)
          ? RosterField.NAME
          : RosterField.USERNAME;
    }
    return has(RosterField.NUMBER) && has(RosterField.SECTION)
        ? RosterField.NUMBER
        : RosterField.NAME;
  }
}
