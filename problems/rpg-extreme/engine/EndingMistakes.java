package rpgextreme;

import static rpgextreme.RpgExtremeEngine.mistake;

import dev.simpan.engine.Grid;
import dev.simpan.engine.Mistake;
import java.util.List;
import rpgextreme.World.State;

/** Wrong ways to end the game and to show its end. */
final class EndingMistakes {
  static final List<Mistake<Dungeon>> ALL =
      List.of(
          mistake(
              "game-goes-on-after-the-boss",
              "Beating the boss ends the game at once.",
              "보스를 쓰러뜨리면 그 즉시 게임이 끝납니다.",
              new Rules() {
                @Override
                void win(World world, Foe foe) {
                  super.win(world, foe);
                  world.state = State.PLAYING;
                }
              }),
          mistake(
              "leftover-keys-count",
              "Keys that are left when the game ends are not turns.",
              "게임이 끝난 뒤에 남은 키는 턴으로 세지 않습니다.",
              new Rules() {
                @Override
                int shownTurns(World world) {
                  return world.state == State.PLAYING ? world.turns : world.dungeon.keys().length();
                }
              }),
          mistake(
              "last-turn-not-counted",
              "The turn in which the hero wins or dies counts too.",
              "승리하거나 사망한 턴도 턴 수에 포함됩니다.",
              new Rules() {
                @Override
                int shownTurns(World world) {
                  return world.state == State.PLAYING ? world.turns : world.turns - 1;
                }
              }),
          mistake(
              "extra-turn-when-keys-run-out",
              "When the keys run out, the number of turns is the number of keys.",
              "키를 모두 썼을 때의 턴 수는 키의 개수와 같습니다.",
              new Rules() {
                @Override
                int shownTurns(World world) {
                  return world.state == State.PLAYING
                          && world.turns == world.dungeon.keys().length()
                      ? world.turns + 1
                      : world.turns;
                }
              }),
          mistake(
              "negative-hp-is-shown",
              "HP is never shown below 0.",
              "HP가 0보다 작으면 0으로 출력합니다.",
              new Rules() {
                @Override
                int shownHp(Hero hero) {
                  return hero.hp;
                }
              }),
          mistake(
              "negative-hp-after-spikes",
              "HP is never shown below 0, also after a death on spikes.",
              "가시에 찔려 사망했을 때에도 0보다 작은 HP는 0으로 출력합니다.",
              new Rules() {
                @Override
                void lose(World world, Foe foe) {
                  world.hero.hp = 0;
                  super.lose(world, foe);
                }

                @Override
                int shownHp(Hero hero) {
                  return hero.hp;
                }
              }),
          mistake(
              "dead-hero-is-shown",
              "A dead hero is not drawn, so the cell shows the monster or the spikes.",
              "사망한 주인공은 지도에 그리지 않으므로 그 칸에는 몬스터나 가시가 보입니다.",
              new Rules() {
                @Override
                Grid shownMap(World world) {
                  return world.map.with(world.position, Dungeon.HERO);
                }
              }),
          mistake(
              "killer-is-erased",
              "The monster or the spikes that killed the hero stay on the final map.",
              "주인공을 쓰러뜨린 몬스터나 가시는 마지막 지도에 그대로 남습니다.",
              new Rules() {
                @Override
                Grid shownMap(World world) {
                  return world.state == State.DEAD
                      ? world.map.with(world.position, Dungeon.GROUND)
                      : super.shownMap(world);
                }
              }),
          mistake(
              "winner-is-not-shown",
              "After a win the hero is drawn on the boss's cell.",
              "승리하면 보스가 있던 칸에 주인공을 그립니다.",
              new Rules() {
                @Override
                Grid shownMap(World world) {
                  return world.state == State.WON ? world.map : super.shownMap(world);
                }
              }),
          mistake(
              "spikes-hide-the-hero",
              "A living hero is drawn as @ even when standing on spikes.",
              "살아 있는 주인공은 가시 위에 서 있어도 @로 그립니다.",
              new Rules() {
                @Override
                Grid shownMap(World world) {
                  return world.here() == Dungeon.SPIKES ? world.map : super.shownMap(world);
                }
              }));

  private EndingMistakes() {}
}
