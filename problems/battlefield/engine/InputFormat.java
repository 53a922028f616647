package battlefield;

import dev.simpan.engine.Grid;
import dev.simpan.engine.InvalidInputException;
import dev.simpan.engine.LineReader;
import dev.simpan.engine.Remark;
import dev.simpan.engine.Text;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes the input. */
final class InputFormat {
  private static final Text KEY_LINE = new Text("the line of keys", "키 입력 줄");
  private static final Text TANK = new Text("tank", "전차");
  private static final Text NO_KEYS =
      new Text(
          "N is 0, so the line of keys is empty. Solutions that read by tokens fail on it.",
          "N이 0이어서 키 입력 줄이 비어 있습니다. 토큰 단위로 읽는 풀이는 이 입력에서 실패합니다.");

  private InputFormat() {}

  static List<Game> read(String input) throws InvalidInputException {
    var lines = new LineReader(input);
    int count = lines.number("T", 1, Game.MAX_GAMES);
    var games = new ArrayList<Game>();
    while (games.size() < count) {
      games.add(readGame(lines));
    }
    lines.end();
    return List.copyOf(games);
  }

  private static Game readGame(LineReader lines) throws InvalidInputException {
    var sides = lines.fields("H W");
    int height = lines.number(sides.get(0), "H", Game.MIN_SIDE, Game.MAX_SIDE);
    int width = lines.number(sides.get(1), "W", Game.MIN_SIDE, Game.MAX_SIDE);
    Grid map = lines.grid(height, width, Game.TERRAIN + Game.TANKS);
    lines.only(map, Game.TANKS, TANK);
    int keys = lines.number("N", 0, Game.MAX_KEYS);
    return new Game(map, lines.word(KEY_LINE, Game.KEYS, keys, keys));
  }

  static List<Remark> warnings(List<Game> games) {
    var warnings = new ArrayList<Remark>();
    int keyLine = 1;
    for (Game game : games) {
      keyLine += game.map().height() + 3;
      if (game.keys().isEmpty()) {
        warnings.add(new Remark(keyLine - 1, NO_KEYS));
      }
    }
    return warnings;
  }

  static String write(List<Game> games) {
    var input = new StringBuilder().append(games.size()).append('\n');
    for (Game game : games) {
      Grid map = game.map();
      input.append(map.height()).append(' ').append(map.width()).append('\n').append(map.text());
      input.append(game.keys().length()).append('\n').append(game.keys()).append('\n');
    }
    return input.toString();
  }
}
