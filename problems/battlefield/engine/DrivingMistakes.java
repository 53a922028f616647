package battlefield;

import static battlefield.BattlefieldEngine.mistake;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Direction;
import dev.simpan.engine.Grid;
import dev.simpan.engine.Mistake;
import java.util.List;

/** Wrong ways to turn and move the tank. */
final class DrivingMistakes {
  static final List<Mistake<List<Game>>> ALL =
      List.of(
          mistake(
              "no-turn-when-blocked",
              "The tank turns to face the way of the key even when it cannot move.",
              "전차는 이동하지 못할 때에도 키의 방향으로 돌아섭니다.",
              new Rules() {
                @Override
                void drive(Field field, Direction direction) {
                  if (canEnter(field, field.tank.next(direction))) {
                    super.drive(field, direction);
                  }
                }
              }),
          mistake(
              "no-turn-at-edge",
              "The tank turns even when the next cell is outside the map.",
              "다음 칸이 지도 밖이어도 전차는 그 방향으로 돌아섭니다.",
              new Rules() {
                @Override
                void drive(Field field, Direction direction) {
                  if (field.terrain.contains(field.tank.next(direction))) {
                    super.drive(field, direction);
                  }
                }
              }),
          mistake(
              "no-turn-at-obstacle",
              "The tank turns even when a wall or water is in the way.",
              "벽이나 물에 막혀도 전차는 그 방향으로 돌아섭니다.",
              new Rules() {
                @Override
                void drive(Field field, Direction direction) {
                  Cell ahead = field.tank.next(direction);
                  if (!field.terrain.contains(ahead) || canEnter(field, ahead)) {
                    super.drive(field, direction);
                  }
                }
              }),
          mistake(
              "turn-not-drawn",
              "When the tank turns without moving, its symbol on the map changes too.",
              "전차가 제자리에서 방향만 바꿀 때에도 지도의 전차 기호가 바뀝니다.",
              new Rules() {
                @Override
                Grid play(Game game) {
                  Field field = begin(game);
                  Direction drawn = field.facing;
                  for (char key : game.keys().toCharArray()) {
                    Cell before = field.tank;
                    press(field, key);
                    drawn = field.tank.equals(before) ? drawn : field.facing;
                  }
                  field.facing = drawn;
                  return field.picture();
                }
              }),
          mistake(
              "turning-takes-the-key",
              "One key both turns the tank and moves it.",
              "키 하나로 방향 전환과 이동이 함께 일어납니다.",
              new Rules() {
                @Override
                void drive(Field field, Direction direction) {
                  if (field.facing == direction) {
                    super.drive(field, direction);
                  }
                  field.facing = direction;
                }
              }),
          mistake(
              "tank-slides",
              "A key moves the tank by one cell at most.",
              "키 하나에 전차는 최대 한 칸만 이동합니다.",
              new Rules() {
                @Override
                void drive(Field field, Direction direction) {
                  do {
                    super.drive(field, direction);
                  } while (canEnter(field, field.tank.next(direction)));
                }
              }),
          mistake(
              "tank-leaves-a-trail",
              "The cell that the tank leaves is ground again.",
              "전차가 떠난 칸은 다시 평지가 됩니다.",
              new Rules() {
                @Override
                void drive(Field field, Direction direction) {
                  Cell before = field.tank;
                  super.drive(field, direction);
                  if (!field.tank.equals(before)) {
                    field.terrain = field.terrain.with(before, Game.tankFacing(direction));
                  }
                }
              }),
          mistake(
              "tank-enters-water",
              "The tank cannot drive into water.",
              "전차는 물에 들어갈 수 없습니다.",
              new Rules() {
                @Override
                boolean canEnter(Field field, Cell cell) {
                  return super.canEnter(field, cell) || holds(field, cell, Game.WATER);
                }
              }),
          mistake(
              "tank-enters-bricks",
              "The tank cannot drive into a brick wall until a shell has broken it.",
              "전차는 포탄으로 부수기 전에는 벽돌 벽에 들어갈 수 없습니다.",
              new Rules() {
                @Override
                boolean canEnter(Field field, Cell cell) {
                  return super.canEnter(field, cell) || holds(field, cell, Game.BRICK);
                }
              }),
          mistake(
              "tank-enters-steel",
              "The tank cannot drive into a steel wall.",
              "전차는 강철 벽에 들어갈 수 없습니다.",
              new Rules() {
                @Override
                boolean canEnter(Field field, Cell cell) {
                  return super.canEnter(field, cell) || holds(field, cell, Game.STEEL);
                }
              }),
          mistake(
              "tank-avoids-first-row",
              "The tank can drive into the top row.",
              "전차는 맨 윗줄에도 들어갈 수 있습니다.",
              new Rules() {
                @Override
                boolean canEnter(Field field, Cell cell) {
                  return super.canEnter(field, cell)
                      && !(field.facing == Direction.UP && cell.row() == 0);
                }
              }),
          mistake(
              "tank-avoids-first-column",
              "The tank can drive into the leftmost column.",
              "전차는 맨 왼쪽 열에도 들어갈 수 있습니다.",
              new Rules() {
                @Override
                boolean canEnter(Field field, Cell cell) {
                  return super.canEnter(field, cell)
                      && !(field.facing == Direction.LEFT && cell.column() == 0);
                }
              }),
          mistake(
              "tank-avoids-first-lines",
              "The top row and the leftmost column are part of the map, so the tank can drive there.",
              "맨 윗줄과 맨 왼쪽 열도 지도의 일부이므로 전차가 들어갈 수 있습니다.",
              new Rules() {
                @Override
                boolean canEnter(Field field, Cell cell) {
                  return super.canEnter(field, cell) && cell.row() > 0 && cell.column() > 0;
                }
              }),
          mistake(
              "tank-avoids-last-lines",
              "The bottom row and the rightmost column are part of the map, so the tank can drive there.",
              "맨 아랫줄과 맨 오른쪽 열도 지도의 일부이므로 전차가 들어갈 수 있습니다.",
              new Rules() {
                @Override
                boolean canEnter(Field field, Cell cell) {
                  return super.canEnter(field, cell)
                      && field.terrain.contains(new Cell(cell.row() + 1, cell.column() + 1));
                }
              }));

  private DrivingMistakes() {}

  private static boolean holds(Field field, Cell cell, char terrain) {
    return field.terrain.contains(cell) && field.terrain.at(cell) == terrain;
  }
}
