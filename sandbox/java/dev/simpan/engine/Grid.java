package dev.simpan.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** An immutable rectangle of characters, with at least one cell. */
public record Grid(List<String> rows) {
  public Grid {
    rows = List.copyOf(rows);
  }

  public static Grid filled(int height, int width, char symbol) {
    return new Grid(Collections.nCopies(height, String.valueOf(symbol).repeat(width)));
  }

  /** Asks for the symbols in reading order. */
  public static Grid of(int height, int width, Function<Cell, Character> symbols) {
    var rows = new ArrayList<String>();
    for (int row = 0; row < height; row++) {
      var line = new StringBuilder();
      for (int column = 0; column < width; column++) {
        line.append(symbols.apply(new Cell(row, column)).charValue());
      }
      rows.add(line.toString());
    }
    return new Grid(rows);
  }

  public int height() {
    return rows.size();
  }

  public int width() {
    return rows.get(0).length();
  }

  public boolean contains(Cell cell) {
    return cell.row() >= 0
        && cell.row() < height()
        && cell.column() >= 0
        && cell.column() < width();
  }

  public char at(Cell cell) {
    return rows.get(cell.row()).charAt(cell.column());
  }

  /** The cells that hold one of the symbols, in reading order. */
  public List<Cell> find(String symbols) {
    var found = new ArrayList<Cell>();
    for (int row = 0; row < height(); row++) {
      for (int column = 0; column < width(); column++) {
        if (symbols.indexOf(rows.get(row).charAt(column)) >= 0) {
          found.add(new Cell(row, column));
        }
      }
    }
    return found;
  }

  public Grid with(Cell cell, char symbol) {
    char[] row = rows.get(cell.row()).toCharArray();
    row[cell.column()] = symbol;
    var changed = new ArrayList<>(rows);
    changed.set(cell.row(), new String(row));
    return new Grid(changed);
  }

  public Grid transposed() {
    return of(width(), height(), cell -> at(cell.transposed()));
  }

  /** The rows, each with its line break. */
  public String text() {
    return String.join("\n", rows) + "\n";
  }
}
