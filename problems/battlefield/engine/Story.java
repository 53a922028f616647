package battlefield;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Step;
import dev.simpan.engine.Step.Stat;
import dev.simpan.engine.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tells the games key by key, for the replay. */
final class Story {
  private static final Text BEGINS =
      new Text(
          "Game %s begins. The tank is at %s and faces %s.",
          "%s번째 게임을 시작합니다. 전차는 %s에서 %s을 보고 있습니다.");
  private static final Text MOVES =
      new Text("The tank faces %s and moves to %s.", "전차가 %s을 보고 %s 칸으로 이동합니다.");
  private static final Text STAYS =
      new Text("The tank faces %s, but %s is in the way.", "전차가 %s을 보지만 %s에 막혀 움직이지 못합니다.");
  private static final Text BREAKS =
      new Text(
          "The shell flies %s and turns the brick at %s into ground.",
          "포탄이 %s으로 날아가 %s의 벽돌을 부수고 평지로 만듭니다.");
  private static final Text STOPS =
      new Text("The shell flies %s and stops at the steel at %s.", "포탄이 %s으로 날아가 %s의 강철 벽에 막힙니다.");
  private static final Text LEAVES =
      new Text("The shell flies %s and leaves the map.", "포탄이 %s으로 날아가 지도 밖으로 나갑니다.");

  private final Rules rules;

  Story(Rules rules) {
    this.rules = rules;
  }

  List<Step> of(List<Game> games) {
    var steps = new ArrayList<Step>();
    int number = 0;
    for (Game game : games) {
      number++;
      Field field = rules.begin(game);
      Text begins = BEGINS.with(number, field.tank, field.facing.text());
      steps.add(step(field, number, "-", begins));
      for (char key : game.keys().toCharArray()) {
        Text event = key == Game.SHOOT ? shoot(field) : drive(field, key);
        steps.add(step(field, number, String.valueOf(key), event));
      }
    }
    return steps;
  }

  private Text shoot(Field field) {
    Optional<Cell> target = rules.target(field);
    rules.press(field, Game.SHOOT);
    Text way = field.facing.text();
    return target
        .map(wall -> (field.terrain.at(wall) == Game.GROUND ? BREAKS : STOPS).with(way, wall))
        .orElseGet(() -> LEAVES.with(way));
  }

  private Text drive(Field field, char key) {
    Cell before = field.tank;
    rules.press(field, key);
    return field.tank.equals(before)
        ? STAYS.with(field.facing.text(), obstacle(field))
        : MOVES.with(field.facing.text(), field.tank);
  }

  private static Text obstacle(Field field) {
    Cell ahead = field.tank.next(field.facing);
    if (!field.terrain.contains(ahead)) {
      return new Text("the edge of the map", "지도의 끝");
    }
    return switch (field.terrain.at(ahead)) {
      case Game.WATER -> new Text("water", "물");
      case Game.BRICK -> new Text("a brick wall", "벽돌 벽");
      default -> new Text("a steel wall", "강철 벽");
    };
  }

  private static Step step(Field field, int game, String key, Text event) {
    var status =
        List.of(
            new Stat(new Text("Game", "게임"), String.valueOf(game)),
            new Stat(new Text("Key", "키"), key),
            new Stat(new Text("Tank", "전차"), field.tank.toString()));
    return new Step(field.picture().rows(), status, event);
  }
}
