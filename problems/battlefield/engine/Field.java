package battlefield;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Direction;
import dev.simpan.engine.Grid;

/** A game in progress. The terrain has ground where the tank stands. */
final class Field {
  Grid terrain;
  Cell tank;
  Direction facing;

  Field(Game game) {
    tank = game.tank();
    facing = game.facing();
    terrain = game.map().with(tank, Game.GROUND);
  }

  Grid picture() {
    return terrain.with(tank, Game.tankFacing(facing));
  }
}
