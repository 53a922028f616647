package battlefield;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Direction;
import dev.simpan.engine.Grid;
import java.util.Optional;

/** The rules, as the statement gives them. A wrong rule overrides one of these methods. */
class Rules {
  Grid play(Game game) {
    Field field = begin(game);
    for (char key : game.keys().toCharArray()) {
      press(field, key);
    }
    return field.picture();
  }

  Field begin(Game game) {
    return new Field(game);
  }

  void press(Field field, char key) {
    if (key == Game.SHOOT) {
      shoot(field);
    } else {
      drive(field, Direction.ofKey(key));
    }
  }

  /** The tank always turns, and then moves one cell if it can. */
  void drive(Field field, Direction direction) {
    field.facing = direction;
    Cell ahead = field.tank.next(direction);
    if (canEnter(field, ahead)) {
      field.tank = ahead;
    }
  }

  boolean canEnter(Field field, Cell cell) {
    return field.terrain.contains(cell) && field.terrain.at(cell) == Game.GROUND;
  }

  void shoot(Field field) {
    target(field)
        .filter(wall -> breaks(field.terrain.at(wall)))
        .ifPresent(wall -> field.terrain = field.terrain.with(wall, Game.GROUND));
  }

  /** Where a shell stops, unless it leaves the map. */
  Optional<Cell> target(Field field) {
    Cell shell = field.tank.next(field.facing);
    while (field.terrain.contains(shell)) {
      if (stopsShell(field.terrain.at(shell))) {
        return Optional.of(shell);
      }
      shell = shell.next(field.facing);
    }
    return Optional.empty();
  }

  boolean stopsShell(char terrain) {
    return terrain == Game.BRICK || terrain == Game.STEEL;
  }

  boolean breaks(char terrain) {
    return terrain == Game.BRICK;
  }

  /** What stands before the first row of a game's final map. Games count from 1. */
  String label(int number) {
    return "#" + number + " ";
  }
}
