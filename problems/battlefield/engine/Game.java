package battlefield;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Direction;
import dev.simpan.engine.Grid;

/** One game of an input: the map with the tank on it, and the keys. */
public record Game(Grid map, String keys) {
  static final int MAX_GAMES = 100;
  static final int MIN_SIDE = 2;
  static final int MAX_SIDE = 20;
  static final int MAX_KEYS = 100;

  static final char GROUND = '.';
  static final char BRICK = '*';
  static final char STEEL = '#';
  static final char WATER = '-';
  static final String TERRAIN = ".*#-";
  static final String TANKS = "^v<>";

  static final char SHOOT = 'S';
  static final String KEYS = "UDLRS";

  Cell tank() {
    return map.find(TANKS).get(0);
  }

  Direction facing() {
    return Direction.ofKey(KEYS.charAt(TANKS.indexOf(map.at(tank()))));
  }

  static char tankFacing(Direction direction) {
    return TANKS.charAt(KEYS.indexOf(direction.key()));
  }
}
