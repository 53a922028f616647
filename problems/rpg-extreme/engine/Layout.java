package rpgextreme;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Direction;
import dev.simpan.engine.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Builds a new map from the cells of an old one. Monsters and boxes move with their cells. */
final class Layout {
  /** The origin of a cell that is new ground. */
  static final Cell NOWHERE = new Cell(-1, -1);

  private Layout() {}

  /** No monster or box may be the origin of two cells. */
  static Dungeon of(Dungeon old, int height, int width, UnaryOperator<Cell> origins) {
    Map<Cell, Cell> places = new HashMap<>();
    Grid map =
        Grid.of(
            height,
            width,
            cell -> {
              Cell origin = origins.apply(cell);
              places.put(origin, cell);
              return origin.equals(NOWHERE) ? Dungeon.GROUND : old.map().at(origin);
            });
    List<Monster> monsters = new ArrayList<>();
    for (Monster monster : old.monsters()) {
      if (places.containsKey(monster.cell())) {
        monsters.add(monster.at(Objects.requireNonNull(places.get(monster.cell()))));
      }
    }
    List<Box> boxes = new ArrayList<>();
    for (Box box : old.boxes()) {
      if (places.containsKey(box.cell())) {
        boxes.add(new Box(Objects.requireNonNull(places.get(box.cell())), box.item()));
      }
    }
    return new Dungeon(map, old.keys(), monsters, boxes);
  }

  /** The same size. */
  static Dungeon of(Dungeon old, UnaryOperator<Cell> origins) {
    return of(old, old.map().height(), old.map().width(), origins);
  }

  /** Moves what is on one cell to another, and leaves ground. What was there is gone. */
  static Dungeon moved(Dungeon old, Cell from, Cell to) {
    return of(old, cell -> cell.equals(to) ? from : cell.equals(from) ? NOWHERE : cell);
  }

  static Dungeon transposed(Dungeon old) {
    var keys = new StringBuilder();
    old.keys().chars().forEach(key -> keys.append(Direction.ofKey((char) key).transposed().key()));
    return of(old, old.map().width(), old.map().height(), Cell::transposed)
        .withKeys(keys.toString());
  }
}
