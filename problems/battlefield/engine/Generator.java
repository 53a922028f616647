package battlefield;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Dice;
import dev.simpan.engine.Engine;
import dev.simpan.engine.Grid;
import java.util.List;
import java.util.stream.Stream;

/** Makes games, each with its own mix of terrain and keys. It never makes one without keys. */
final class Generator {
  private final Dice dice;
  private final int size;

  Generator(Dice dice, int size) {
    this.dice = dice;
    this.size = Math.max(1, Math.min(size, Engine.MAX_SIZE));
  }

  List<Game> games() {
    int most = scaled(2, Game.MAX_GAMES);
    int count = size == Engine.MAX_SIZE ? most : dice.edgy(1, most);
    return Stream.generate(this::game).limit(count).toList();
  }

  private Game game() {
    int height = dice.edgy(Game.MIN_SIDE, scaled(4, Game.MAX_SIDE));
    int width = dice.edgy(Game.MIN_SIDE, scaled(4, Game.MAX_SIDE));
    // Open maps let the tank reach the edges, and shells fly the whole way.
    String terrain = dice.mix(Game.TERRAIN, 3) + ".".repeat(dice.pick(List.of(0, 2, 8, 40)));
    var tank = new Cell(dice.edgy(0, height - 1), dice.edgy(0, width - 1));
    Grid map = Grid.of(height, width, cell -> dice.pick(cell.equals(tank) ? Game.TANKS : terrain));
    return new Game(dice.oneIn(4) ? walledIn(map) : map, keys());
  }

  /** Bricks on the border show whether a shell reaches the first and last rows and columns. */
  private Grid walledIn(Grid map) {
    return Grid.of(
        map.height(),
        map.width(),
        cell -> {
          boolean border =
              cell.row() % (map.height() - 1) == 0 || cell.column() % (map.width() - 1) == 0;
          return border && Game.TERRAIN.indexOf(map.at(cell)) >= 0 ? Game.BRICK : map.at(cell);
        });
  }

  private String keys() {
    int count = dice.edgy(1, scaled(5, Game.MAX_KEYS));
    String mix = dice.mix(Game.KEYS, 3) + Game.SHOOT;
    int longestRun = dice.pick(List.of(1, 1, 3, Game.MAX_SIDE));
    var keys = new StringBuilder();
    while (keys.length() < count) {
      keys.append(String.valueOf(dice.pick(mix)).repeat(dice.between(1, longestRun)));
    }
    return keys.substring(0, count);
  }

  private int scaled(int smallest, int largest) {
    return smallest + (largest - smallest) * (size - 1) / (Engine.MAX_SIZE - 1);
  }
}
