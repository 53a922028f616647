package rpgextreme;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Grid;
import java.util.List;

/** An input. Monsters and boxes are in the order of their lines. */
public record Dungeon(Grid map, String keys, List<Monster> monsters, List<Box> boxes) {
  static final int MAX_SIDE = 100;
  static final int MAX_KEYS = 5000;
  static final String KEYS = "LRUD";

  static final char GROUND = '.';
  static final char WALL = '#';
  static final char BOX = 'B';
  static final char SPIKES = '^';
  static final char MONSTER = '&';
  static final char BOSS = 'M';
  static final char HERO = '@';
  static final String SYMBOLS = ".#B^&M@";

  public Dungeon {
    monsters = List.copyOf(monsters);
    boxes = List.copyOf(boxes);
  }

  Cell start() {
    return map.find(String.valueOf(HERO)).get(0);
  }

  Cell boss() {
    return map.find(String.valueOf(BOSS)).get(0);
  }

  Dungeon withMap(Grid other) {
    return new Dungeon(other, keys, monsters, boxes);
  }

  Dungeon withKeys(String other) {
    return new Dungeon(map, other, monsters, boxes);
  }

  Dungeon withMonsters(List<Monster> other) {
    return new Dungeon(map, keys, other, boxes);
  }

  Dungeon withBoxes(List<Box> other) {
    return new Dungeon(map, keys, monsters, other);
  }
}
