package rpgextreme;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Grid;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A game in progress. The map has ground at the start, and does not show the hero. */
final class World {
  enum State {
    PLAYING,
    WON,
    DEAD
  }

  final Dungeon dungeon;
  final Story story;
  final Hero hero = new Hero();
  final Cell start;
  Grid map;
  Cell position;
  int turns;
  State state = State.PLAYING;
  String killer = "";

  private final Map<Cell, Foe> foes = new HashMap<>();
  private final Map<Cell, Item> items = new HashMap<>();

  World(Dungeon dungeon, Story story) {
    this.dungeon = dungeon;
    this.story = story;
    start = dungeon.start();
    position = start;
    map = dungeon.map().with(start, Dungeon.GROUND);
    dungeon.monsters().forEach(this::add);
    dungeon.boxes().forEach(this::add);
  }

  void add(Monster monster) {
    foes.put(monster.cell(), new Foe(monster, map.at(monster.cell()) == Dungeon.BOSS));
  }

  void add(Box box) {
    items.put(box.cell(), box.item());
  }

  Foe foeAt(Cell cell) {
    return Objects.requireNonNull(foes.get(cell));
  }

  Item itemHere() {
    return Objects.requireNonNull(items.get(position));
  }

  char here() {
    return map.at(position);
  }

  void clearHere() {
    map = map.with(position, Dungeon.GROUND);
  }
}
