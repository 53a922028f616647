package rpgextreme;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Dice;
import dev.simpan.engine.Direction;
import dev.simpan.engine.Engine;
import dev.simpan.engine.Grid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import rpgextreme.Item.Accessory;

/**
 * Makes a dungeon while playing it. A random walk on a random map almost never meets a fifth
 * accessory or a rematch. Here a cell stays undecided until the hero is about to enter it, so it
 * can hold whatever tests a rule just then, and after a revival the hero walks back to the killer.
 */
final class Generator {
  private static final char UNDECIDED = '?';

  /** The last keys of a game, in which a rematch may end it. */
  private static final int ENDGAME = 50;

  private static final Rules RULES = new Rules();
  private static final List<Direction> DIRECTIONS = List.of(Direction.values());

  private final Dice dice;
  private final Encounters encounters;
  private final World world;
  private final String mix;
  private final int length;
  private final int bossTurn;
  private final int strayOneIn;

  private final List<Monster> monsters = new ArrayList<>();
  private final List<Box> boxes = new ArrayList<>();
  private final StringBuilder keys = new StringBuilder();
  private Grid map;
  private int undecided;
  private int boxesDue;
  private boolean bossPlaced;
  private Optional<Cell> rematch = Optional.empty();

  private Generator(Dice dice, int height, int width, int length) {
    this.dice = dice;
    this.length = length;
    var start = new Cell(dice.edgy(0, height - 1), dice.edgy(0, width - 1));
    map = Grid.filled(height, width, UNDECIDED).with(start, Dungeon.HERO);
    undecided = height * width - 1;
    world = new World(new Dungeon(map, "", List.of(), List.of()), Story.UNTOLD);
    encounters = new Encounters(dice, world.hero);
    mix = dice.mix(".#^", 2) + dice.mix("B&", 5);
    bossTurn = length - dice.between(-2, Math.min(2 * length / 3, 30));
    strayOneIn = dice.pick(List.of(3, 8, 30));
    boxesDue = dice.between(0, Math.min(length / 2, 6));
  }

  static Dungeon dungeon(Dice dice, int size) {
    int scale = Math.max(1, Math.min(size, Engine.MAX_SIZE));
    // Most mistakes show in small games, so the sizes rise slowly at first.
    long steep = (long) scale * scale * scale * scale;
    int side = 3 + scale / 4 + (int) (72 * steep / 100_000_000);
    int keys = 4 + 2 * scale + (int) (4796 * steep / 100_000_000);
    int length = scale == Engine.MAX_SIZE ? keys : dice.between(keys / 3, keys);
    int corridor = dice.edgy(2, Math.min(2 * side, Dungeon.MAX_SIDE));
    return switch (dice.between(1, 6)) {
      case 1 -> new Generator(dice, 1, corridor, length).play();
      case 2 -> new Generator(dice, corridor, 1, length).play();
      case 3 -> new Generator(dice, side, side, length).play();
      default -> new Generator(dice, dice.edgy(2, side), dice.edgy(2, side), length).play();
    };
  }

  private Dungeon play() {
    while (keys.length() < length && world.state == World.State.PLAYING) {
      press(chooseKey());
    }
    if (dice.oneIn(2)) {
      while (keys.length() < length) {
        keys.append(dice.pick(Dungeon.KEYS));
      }
    }
    String scenery = dice.mix(".#^B&", 2) + ".".repeat(dice.pick(List.of(0, 10, 100)));
    for (Cell cell : dice.shuffled(map.find(String.valueOf(UNDECIDED)))) {
      decide(cell, bossPlaced ? dice.pick(scenery) : Dungeon.BOSS);
    }
    return new Dungeon(map, keys.toString(), dice.shuffled(monsters), dice.shuffled(boxes));
  }

  private void press(Direction key) {
    Cell ahead = world.position.next(key);
    if (map.contains(ahead) && map.at(ahead) == UNDECIDED) {
      decide(ahead, chooseSymbol());
    }
    boolean hadRevival = world.hero.wears(Accessory.RE);
    keys.append(key.key());
    RULES.turn(world, key);
    if (hadRevival && !world.hero.wears(Accessory.RE)) {
      rematch = Optional.of(ahead).filter(map::contains);
      // New gear on the way back can turn the rematch, and tests the slot that RE has freed.
      boxesDue = dice.between(0, 2);
    } else if (rematch.equals(Optional.of(world.position))) {
      rematch = Optional.empty();
    }
  }

  private Direction chooseKey() {
    Optional<Direction> planned = Optional.empty();
    if (!dice.oneIn(world.here() == Dungeon.SPIKES ? 3 : strayOneIn)) {
      planned =
          rematch
              .filter(killer -> boxesDue == 0 || undecided == 0)
              .flatMap(killer -> firstStepTo(killer::equals))
              .or(() -> undecided == 0 ? Optional.empty() : firstStepTo(this::isUndecided));
    }
    var choices = new ArrayList<>(dice.shuffled(DIRECTIONS));
    planned.ifPresent(key -> choices.add(0, key));
    return choices.stream()
        .filter(key -> mayEnd() || !ends(key))
        .findFirst()
        .orElse(choices.get(0));
  }

  private char chooseSymbol() {
    if (!bossPlaced && undecided == 1) {
      return Dungeon.BOSS;
    }
    if (boxesDue > 0) {
      boxesDue--;
      return Dungeon.BOX;
    }
    boolean timeForRematch = world.hero.wears(Accessory.RE) && length - keys.length() < ENDGAME;
    if (!bossPlaced && (keys.length() >= bossTurn || (timeForRematch && dice.oneIn(3)))) {
      return Dungeon.BOSS;
    }
    char symbol = dice.pick(mix);
    boolean weak = world.hero.hp <= 5 && !mayDie();
    return weak && symbol != Dungeon.WALL ? Dungeon.BOX : symbol;
  }

  private void decide(Cell cell, char symbol) {
    undecided--;
    bossPlaced |= symbol == Dungeon.BOSS;
    map = map.with(cell, symbol);
    world.map = world.map.with(cell, symbol);
    if (symbol == Dungeon.BOX) {
      var box = new Box(cell, encounters.item());
      boxes.add(box);
      world.add(box);
    } else if (symbol == Dungeon.MONSTER || symbol == Dungeon.BOSS) {
      Monster monster = encounters.monster(cell, symbol == Dungeon.BOSS, mayDie());
      monsters.add(monster);
      world.add(monster);
    }
  }

  /** A game that ends long before its keys run out tests little. */
  private boolean mayEnd() {
    return keys.length() >= bossTurn - 2 || undecided <= 1;
  }

  private boolean mayDie() {
    return mayEnd() || world.hero.wears(Accessory.RE);
  }

  private boolean ends(Direction key) {
    Cell ahead = world.position.next(key);
    char symbol = RULES.canEnter(world, ahead) ? world.map.at(ahead) : world.here();
    return switch (symbol) {
      case Dungeon.SPIKES -> !mayDie() && world.hero.hp <= RULES.spikeDamage(world.hero);
      case Dungeon.MONSTER, Dungeon.BOSS -> length - keys.length() > ENDGAME;
      default -> false;
    };
  }

  private boolean isUndecided(Cell cell) {
    return map.at(cell) == UNDECIDED;
  }

  /** The first key of a shortest way to a wanted cell. */
  private Optional<Direction> firstStepTo(Predicate<Cell> wanted) {
    var firstSteps = new HashMap<Cell, Direction>();
    var queue = new ArrayDeque<>(List.of(world.position));
    List<Direction> order = dice.shuffled(DIRECTIONS);
    while (!queue.isEmpty()) {
      Cell from = queue.remove();
      for (Direction direction : order) {
        Cell cell = from.next(direction);
        boolean isNew = !cell.equals(world.position) && !firstSteps.containsKey(cell);
        if (isNew && RULES.canEnter(world, cell)) {
          Direction first = firstSteps.getOrDefault(from, direction);
          if (wanted.test(cell)) {
            return Optional.of(first);
          }
          firstSteps.put(cell, first);
          queue.add(cell);
        }
      }
    }
    return Optional.empty();
  }
}
