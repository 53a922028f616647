package battlefield;

import static battlefield.BattlefieldEngine.mistake;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Direction;
import dev.simpan.engine.Grid;
import dev.simpan.engine.Mistake;
import java.util.List;
import java.util.Optional;

/** Wrong ways to fly a shell. */
final class ShootingMistakes {
  static final List<Mistake<List<Game>>> ALL =
      List.of(
          mistake(
              "water-stops-shell",
              "A shell flies over water.",
              "포탄은 물 위를 지나갑니다.",
              new Rules() {
                @Override
                boolean stopsShell(char terrain) {
                  return terrain != Game.GROUND;
                }
              }),
          mistake(
              "shell-passes-steel",
              "Steel stops a shell, so the bricks behind it are safe.",
              "포탄은 강철 벽에 막히므로 그 뒤의 벽돌은 부서지지 않습니다.",
              new Rules() {
                @Override
                boolean stopsShell(char terrain) {
                  return terrain == Game.BRICK;
                }
              }),
          mistake(
              "shell-breaks-steel",
              "A shell does nothing to steel.",
              "강철 벽은 포탄에 맞아도 부서지지 않습니다.",
              new Rules() {
                @Override
                boolean breaks(char terrain) {
                  return true;
                }
              }),
          mistake(
              "shell-breaks-nothing",
              "A brick wall that is hit becomes ground.",
              "포탄에 맞은 벽돌 벽은 평지가 됩니다.",
              new Rules() {
                @Override
                boolean breaks(char terrain) {
                  return false;
                }
              }),
          mistake(
              "shell-pierces-bricks",
              "A shell stops at the first brick that it breaks.",
              "포탄은 처음 만난 벽돌 하나를 부수고 사라집니다.",
              new Rules() {
                @Override
                void shoot(Field field) {
                  Grid before;
                  do {
                    before = field.terrain;
                    super.shoot(field);
                  } while (!field.terrain.equals(before));
                }
              }),
          mistake(
              "shell-dries-water",
              "Water stays water when a shell crosses it.",
              "포탄이 지나가도 물은 그대로 남습니다.",
              new Rules() {
                @Override
                void shoot(Field field) {
                  Cell shell = field.tank.next(field.facing);
                  while (field.terrain.contains(shell) && !stopsShell(field.terrain.at(shell))) {
                    field.terrain = field.terrain.with(shell, Game.GROUND);
                    shell = shell.next(field.facing);
                  }
                  super.shoot(field);
                }
              }),
          mistake(
              "shell-flies-one-cell",
              "A shell keeps flying until it hits a wall or leaves the map.",
              "포탄은 벽에 맞거나 지도 밖으로 나갈 때까지 계속 날아갑니다.",
              new Rules() {
                @Override
                Optional<Cell> target(Field field) {
                  return super.target(field).filter(field.tank.next(field.facing)::equals);
                }
              }),
          mistake(
              "shell-skips-next-cell",
              "A shell also hits a wall right next to the tank.",
              "포탄은 전차 바로 앞 칸의 벽에도 맞습니다.",
              new Rules() {
                @Override
                Optional<Cell> target(Field field) {
                  Cell tank = field.tank;
                  field.tank = tank.next(field.facing);
                  Optional<Cell> target = super.target(field);
                  field.tank = tank;
                  return target;
                }
              }),
          mistake(
              "shell-misses-first-row",
              "A shell fired upwards reaches the top row.",
              "위로 쏜 포탄은 맨 윗줄까지 날아갑니다.",
              new Rules() {
                @Override
                Optional<Cell> target(Field field) {
                  return super.target(field)
                      .filter(wall -> field.facing != Direction.UP || wall.row() > 0);
                }
              }),
          mistake(
              "shell-misses-first-column",
              "A shell fired to the left reaches the leftmost column.",
              "왼쪽으로 쏜 포탄은 맨 왼쪽 열까지 날아갑니다.",
              new Rules() {
                @Override
                Optional<Cell> target(Field field) {
                  return super.target(field)
                      .filter(wall -> field.facing != Direction.LEFT || wall.column() > 0);
                }
              }),
          mistake(
              "shell-misses-first-lines",
              "A shell also hits walls in the top row and the leftmost column.",
              "포탄은 맨 윗줄과 맨 왼쪽 열의 벽에도 맞습니다.",
              new Rules() {
                @Override
                Optional<Cell> target(Field field) {
                  return super.target(field).filter(wall -> wall.row() > 0 && wall.column() > 0);
                }
              }),
          mistake(
              "shell-misses-last-lines",
              "A shell also hits walls in the bottom row and the rightmost column.",
              "포탄은 맨 아랫줄과 맨 오른쪽 열의 벽에도 맞습니다.",
              new Rules() {
                @Override
                Optional<Cell> target(Field field) {
                  return super.target(field)
                      .filter(
                          wall ->
                              field.terrain.contains(new Cell(wall.row() + 1, wall.column() + 1)));
                }
              }),
          mistake(
              "shell-keeps-old-direction",
              "A shell flies the way the tank faces now, also after a turn without a move.",
              "포탄은 전차가 지금 보는 방향으로 날아가며, 제자리에서 돌기만 한 뒤에도 마찬가지입니다.",
              new Rules() {
                @Override
                Grid play(Game game) {
                  Field field = begin(game);
                  Direction aim = field.facing;
                  for (char key : game.keys().toCharArray()) {
                    Cell before = field.tank;
                    Direction facing = field.facing;
                    if (key == Game.SHOOT) {
                      field.facing = aim;
                      shoot(field);
                      field.facing = facing;
                    } else {
                      press(field, key);
                      aim = field.tank.equals(before) ? aim : field.facing;
                    }
                  }
                  return field.picture();
                }
              }));

  private ShootingMistakes() {}
}
