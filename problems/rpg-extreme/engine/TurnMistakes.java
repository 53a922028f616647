package rpgextreme;

import static rpgextreme.RpgExtremeEngine.mistake;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Direction;
import dev.simpan.engine.Mistake;
import java.util.List;

/** Wrong ways to set up the map, to move, and to stand on spikes. */
final class TurnMistakes {
  static final List<Mistake<Dungeon>> ALL =
      List.of(
          mistake(
              "blocked-hero-escapes-spikes",
              "A hero who is blocked while standing on spikes is hurt by them again.",
              "가시 위에서 길이 막혀 제자리에 머물면 다시 가시에 찔립니다.",
              new Rules() {
                @Override
                void turn(World world, Direction key) {
                  if (canEnter(world, world.position.next(key))) {
                    super.turn(world, key);
                  } else {
                    world.turns++;
                  }
                }
              }),
          mistake(
              "wall-saves-from-spikes",
              "A hero on spikes who walks into a wall is hurt by the spikes again.",
              "가시 위에서 벽에 막혀 제자리에 머물 때에도 다시 가시에 찔립니다.",
              new Rules() {
                @Override
                void turn(World world, Direction key) {
                  Cell ahead = world.position.next(key);
                  if (canEnter(world, ahead) || !world.map.contains(ahead)) {
                    super.turn(world, key);
                  } else {
                    world.turns++;
                  }
                }
              }),
          mistake(
              "edge-saves-from-spikes",
              "A hero on spikes who walks into the edge of the map is hurt by the spikes again.",
              "가시 위에서 지도의 끝에 막혀 제자리에 머물 때에도 다시 가시에 찔립니다.",
              new Rules() {
                @Override
                void turn(World world, Direction key) {
                  if (world.map.contains(world.position.next(key))) {
                    super.turn(world, key);
                  } else {
                    world.turns++;
                  }
                }
              }),
          mistake(
              "blocked-key-is-no-turn",
              "Every key is a turn, even when the way is blocked.",
              "길이 막혀 움직이지 못한 키도 한 턴으로 셉니다.",
              new Rules() {
                @Override
                void turn(World world, Direction key) {
                  if (!canEnter(world, world.position.next(key))) {
                    world.turns--;
                  }
                  super.turn(world, key);
                }
              }),
          mistake(
              "key-at-the-edge-is-no-turn",
              "A key is a turn even when the edge of the map blocks the way.",
              "지도의 끝에 막혀 움직이지 못한 키도 한 턴으로 셉니다.",
              new Rules() {
                @Override
                void turn(World world, Direction key) {
                  if (!world.map.contains(world.position.next(key))) {
                    world.turns--;
                  }
                  super.turn(world, key);
                }
              }),
          mistake(
              "blocked-key-is-skipped",
              "A blocked key is still a turn, and the cell under the hero still acts.",
              "길이 막힌 키도 한 턴이며, 주인공이 서 있는 칸의 효과도 일어납니다.",
              new Rules() {
                @Override
                void turn(World world, Direction key) {
                  if (canEnter(world, world.position.next(key))) {
                    super.turn(world, key);
                  }
                }
              }),
          mistake(
              "walls-do-not-block",
              "The hero cannot walk into a wall.",
              "주인공은 벽이 있는 칸으로 이동할 수 없습니다.",
              new Rules() {
                @Override
                boolean canEnter(World world, Cell cell) {
                  return world.map.contains(cell);
                }
              }),
          mistake(
              "spikes-vanish",
              "Spikes stay on the map after they have hurt the hero.",
              "가시는 밟은 뒤에도 사라지지 않습니다.",
              new Rules() {
                @Override
                void standOnSpikes(World world) {
                  world.clearHere();
                  super.standOnSpikes(world);
                }
              }),
          mistake(
              "start-keeps-its-mark",
              "The start is ordinary ground, so @ is printed only where the hero is at the end.",
              "시작 칸은 빈 칸이므로 @는 주인공의 마지막 위치에만 출력합니다.",
              new Rules() {
                @Override
                World begin(Dungeon dungeon, Story story) {
                  World world = super.begin(dungeon, story);
                  world.map = dungeon.map();
                  return world;
                }
              }),
          mistake(
              "lines-taken-in-map-order",
              "The lines of monsters and boxes come in any order, so go by their row and column.",
              "몬스터와 상자의 정보는 순서 없이 주어지므로 행과 열을 보고 배치해야 합니다.",
              new Rules() {
                @Override
                World begin(Dungeon dungeon, Story story) {
                  World world = super.begin(dungeon, story);
                  var lairs = dungeon.map().find("&M").iterator();
                  dungeon.monsters().forEach(monster -> world.add(monster.at(lairs.next())));
                  var spots = dungeon.map().find("B").iterator();
                  dungeon.boxes().forEach(box -> world.add(new Box(spots.next(), box.item())));
                  return world;
                }
              }));

  private TurnMistakes() {}
}
