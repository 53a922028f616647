package dev.simpan.engine;

/** A place on a {@link Grid}. Rows and columns count from 0. */
public record Cell(int row, int column) {
  public Cell next(Direction direction) {
    return switch (direction) {
      case UP -> new Cell(row - 1, column);
      case DOWN -> new Cell(row + 1, column);
      case LEFT -> new Cell(row, column - 1);
      case RIGHT -> new Cell(row, column + 1);
    };
  }

  public Cell transposed() {
    return new Cell(column, row);
  }

  /** As people count, from 1. */
  @Override
  public String toString() {
    return "(" + (row + 1) + ", " + (column + 1) + ")";
  }
}
