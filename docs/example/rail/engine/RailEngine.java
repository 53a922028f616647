package rail;

import dev.simpan.engine.Cuts;
import dev.simpan.engine.Dice;
import dev.simpan.engine.Engine;
import dev.simpan.engine.InvalidInputException;
import dev.simpan.engine.LineReader;
import dev.simpan.engine.Mistake;
import dev.simpan.engine.Step;
import dev.simpan.engine.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

public class RailEngine implements Engine<RailEngine.Game> {
  public record Game(int cells, String keys) {
    String input() {
      return cells + "\n" + keys + "\n";
    }
  }

  @Override
  public Game parse(String input) throws InvalidInputException {
    var lines = new LineReader(input);
    int cells = lines.number("n", 1, 100);
    String keys = lines.word(new Text("the keys", "키"), "LR", 1, 1000);
    lines.end();
    return new Game(cells, keys);
  }

  @Override
  public String solve(Game game) {
    int place = 1;
    for (char key : game.keys().toCharArray()) {
      place = move(game, place, key == 'R' ? 1 : -1);
    }
    return place + "\n";
  }

  /** The one rule that people get wrong, apart so that a mistake can replace it. */
  int move(Game game, int place, int by) {
    return Math.min(game.cells(), Math.max(1, place + by));
  }

  @Override
  public Optional<String> generate(long seed, int size) {
    var dice = new Dice(seed);
    var keys = new StringBuilder();
    while (keys.length() < 10 * size) {
      keys.append(dice.pick("LR"));
    }
    return Optional.of(new Game(dice.edgy(1, size), keys.toString()).input());
  }

  @Override
  public List<String> smaller(Game game) {
    var fewerKeys =
        Cuts.spans(game.keys().length()).map(span -> new Game(game.cells(), span.cut(game.keys())));
    var fewerCells = Cuts.below(game.cells(), 1).mapToObj(cells -> new Game(cells, game.keys()));
    return Cuts.offer(
        Stream.concat(fewerKeys, fewerCells).filter(cut -> !cut.keys().isEmpty()).map(Game::input));
  }

  @Override
  public List<Step> steps(Game game) {
    int place = 1;
    var steps = new ArrayList<Step>();
    steps.add(step(game, place, new Text("The robot waits.", "로봇이 기다립니다.")));
    for (char key : game.keys().toCharArray()) {
      place = move(game, place, key == 'R' ? 1 : -1);
      steps.add(step(game, place, new Text("Key %s.", "%s 키를 누릅니다.").with(key)));
    }
    return steps;
  }

  private static Step step(Game game, int place, Text event) {
    var row = new StringBuilder(".".repeat(game.cells()));
    row.setCharAt(place - 1, '@');
    var status = new Step.Stat(new Text("Cell", "칸"), Integer.toString(place));
    return new Step(List.of(row.toString()), List.of(status), event);
  }

  @Override
  public List<Mistake<Game>> mistakes() {
    var wrapsAround =
        new RailEngine() {
          @Override
          int move(Game game, int place, int by) {
            return Math.floorMod(place - 1 + by, game.cells()) + 1;
          }
        };
    var hint =
        new Text("At an end of the rail the robot stays put.", "레일 끝에서는 로봇이 제자리에 있습니다.");
    return List.of(new Mistake<>("wraps-around", hint, wrapsAround));
  }
}
