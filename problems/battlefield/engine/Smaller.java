package battlefield;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Cuts;
import dev.simpan.engine.Cuts.Span;
import dev.simpan.engine.Direction;
import dev.simpan.engine.Grid;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inputs with fewer games, keys, rows, columns or obstacles. None has a game without keys. */
final class Smaller {
  private static final Rules RULES = new Rules();

  private static final List<Function<Game, Stream<Game>>> CUTS =
      List.of(
          Smaller::plainest,
          Smaller::laterStarts,
          Smaller::fewerKeys,
          Smaller::fewerRows,
          game -> fewerRows(transposed(game)).map(Smaller::transposed),
          Smaller::fewerObstacles);

  private Smaller() {}

  static List<String> than(List<Game> games) {
    Stream<List<Game>> fewerGames =
        Cuts.spans(games.size()).map(span -> span.cut(games)).filter(rest -> !rest.isEmpty());
    Stream<List<Game>> simplerGames = CUTS.stream().flatMap(cut -> Cuts.withOneChanged(games, cut));
    return Cuts.offer(Stream.concat(fewerGames, simplerGames).map(InputFormat::write));
  }

  /** For a game that matters only by being there. */
  private static Stream<Game> plainest(Game game) {
    boolean larger = game.map().height() * game.map().width() > 4 || game.keys().length() > 1;
    return larger ? Stream.of(new Game(new Grid(List.of(">.", "..")), "S")) : Stream.empty();
  }

  /** Starts from the map as it is after some of the keys. */
  private static Stream<Game> laterStarts(Game game) {
    String keys = game.keys();
    return IntStream.iterate(keys.length() - 1, played -> played > 0, played -> played / 2)
        .mapToObj(
            played -> {
              Grid map = RULES.play(new Game(game.map(), keys.substring(0, played)));
              return new Game(map, keys.substring(played));
            });
  }

  private static Stream<Game> fewerKeys(Game game) {
    return Cuts.spans(game.keys().length())
        .map(span -> new Game(game.map(), span.cut(game.keys())))
        .filter(cut -> !cut.keys().isEmpty());
  }

  /** Cuts rows out, first with the keys that drive into them and then without. */
  private static Stream<Game> fewerRows(Game game) {
    int height = game.map().height();
    return Cuts.spans(height)
        .filter(rows -> height - rows.length() >= Game.MIN_SIDE)
        .filter(rows -> !rows.contains(game.tank().row()))
        .flatMap(
            rows ->
                Stream.of(keysOutside(game, rows), game.keys())
                    .filter(keys -> !keys.isEmpty())
                    .map(keys -> new Game(new Grid(rows.cut(game.map().rows())), keys)));
  }

  private static String keysOutside(Game game, Span rows) {
    Field field = RULES.begin(game);
    var kept = new StringBuilder();
    for (char key : game.keys().toCharArray()) {
      Cell before = field.tank;
      RULES.press(field, key);
      if (field.tank.row() == before.row() || !rows.contains(field.tank.row())) {
        kept.append(key);
      }
    }
    return kept.toString();
  }

  private static Stream<Game> fewerObstacles(Game game) {
    List<Cell> obstacles = game.map().find("" + Game.BRICK + Game.STEEL + Game.WATER);
    return Cuts.spans(obstacles.size())
        .map(
            span -> {
              Grid map = game.map();
              for (Cell cell : obstacles.subList(span.from(), span.to())) {
                map = map.with(cell, Game.GROUND);
              }
              return new Game(map, game.keys());
            });
  }

  private static Game transposed(Game game) {
    Grid map = game.map().with(game.tank(), Game.tankFacing(game.facing().transposed()));
    var keys = new StringBuilder();
    for (char key : game.keys().toCharArray()) {
      keys.append(key == Game.SHOOT ? key : Direction.ofKey(key).transposed().key());
    }
    return new Game(map.transposed(), keys.toString());
  }
}
