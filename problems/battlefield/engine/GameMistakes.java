package battlefield;

import static battlefield.BattlefieldEngine.mistake;

import dev.simpan.engine.Direction;
import dev.simpan.engine.Grid;
import dev.simpan.engine.Mistake;
import java.util.List;

/** Wrong ways to begin, end and label a game. */
final class GameMistakes {
  static final List<Mistake<List<Game>>> ALL =
      List.of(
          mistake(
              "first-direction-ignored",
              "At the start the tank faces the way that its symbol shows.",
              "처음에 전차는 지도의 기호가 가리키는 방향을 보고 있습니다.",
              new Rules() {
                @Override
                Field begin(Game game) {
                  Field field = super.begin(game);
                  field.facing = Direction.UP;
                  return field;
                }
              }),
          mistake(
              "start-is-not-ground",
              "The cell where the tank starts is ground once the tank has left.",
              "전차가 처음 있던 칸도 전차가 떠나면 평지입니다.",
              new Rules() {
                @Override
                Field begin(Game game) {
                  Field field = super.begin(game);
                  field.terrain = game.map();
                  return field;
                }
              }),
          mistake(
              "last-key-ignored",
              "All N keys are played, the last one too.",
              "마지막 키까지 N개의 키를 모두 처리해야 합니다.",
              new Rules() {
                @Override
                Grid play(Game game) {
                  String keys = game.keys();
                  return super.play(
                      new Game(game.map(), keys.substring(0, Math.max(0, keys.length() - 1))));
                }
              }),
          mistake(
              "tank-not-drawn",
              "The final map shows the tank.",
              "마지막 지도에는 전차도 그려야 합니다.",
              new Rules() {
                @Override
                Grid play(Game game) {
                  Grid map = super.play(game);
                  return map.with(map.find(Game.TANKS).get(0), Game.GROUND);
                }
              }),
          mistake(
              "games-count-from-zero",
              "Games are numbered from 1.",
              "게임 번호는 1부터 시작합니다.",
              new Rules() {
                @Override
                String label(int number) {
                  return super.label(number - 1);
                }
              }),
          mistake(
              "game-number-stays",
              "Each game is printed with its own number.",
              "게임마다 그 게임의 번호를 출력해야 합니다.",
              new Rules() {
                @Override
                String label(int number) {
                  return super.label(1);
                }
              }),
          mistake(
              "label-missing",
              "The first row of each map follows #, the number of the game and a space.",
              "각 지도의 첫 행 앞에는 #, 게임 번호, 공백 하나를 출력합니다.",
              new Rules() {
                @Override
                String label(int number) {
                  return "";
                }
              }));

  private GameMistakes() {}
}
