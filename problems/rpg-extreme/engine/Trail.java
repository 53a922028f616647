package rpgextreme;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Direction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Where the hero goes in a dungeon. Keys that are left over have no stride. */
record Trail(List<Stride> strides, Set<Cell> touched) {
  /**
   * One turn.
   *
   * @param to the cell that acted, which is {@code from} if the way was blocked
   * @param met what was on that cell
   * @param revived whether the turn ended back at the start
   */
  record Stride(Cell from, Cell to, char met, boolean revived) {}

  static Trail of(Dungeon dungeon) {
    var rules = new Rules();
    World world = rules.begin(dungeon, Story.UNTOLD);
    var strides = new ArrayList<Stride>();
    var touched = new HashSet<>(List.of(world.start));
    while (world.turns < dungeon.keys().length() && world.state == World.State.PLAYING) {
      Direction key = Direction.ofKey(dungeon.keys().charAt(world.turns));
      Cell from = world.position;
      Cell ahead = from.next(key);
      Cell to = rules.canEnter(world, ahead) ? ahead : from;
      char met = world.map.at(to);
      rules.turn(world, key);
      strides.add(new Stride(from, to, met, !world.position.equals(to)));
      touched.add(ahead);
    }
    return new Trail(strides, touched);
  }

  /** The turns in which something happened. */
  List<Stride> events() {
    return strides.stream().filter(stride -> stride.met() != Dungeon.GROUND).toList();
  }
}
