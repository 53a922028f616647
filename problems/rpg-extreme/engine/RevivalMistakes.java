package rpgextreme;

import static rpgextreme.Item.Accessory.RE;
import static rpgextreme.RpgExtremeEngine.mistake;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Mistake;
import java.util.List;

/** Wrong effects of RE. */
final class RevivalMistakes {
  static final List<Mistake<Dungeon>> ALL =
      List.of(
          mistake(
              "monster-keeps-wounds",
              "When RE revives the hero, the opponent returns to full HP too.",
              "RE로 부활하면 싸우던 몬스터의 HP도 가득 찬 상태로 돌아갑니다.",
              new Rules() {
                @Override
                void lose(World world, Foe foe) {
                  die(world, foe.monster.name());
                }
              }),
          mistake(
              "boss-keeps-wounds",
              "When RE revives the hero, the boss returns to full HP like any other monster.",
              "RE로 부활하면 보스의 HP도 다른 몬스터처럼 가득 찬 상태로 돌아갑니다.",
              new Rules() {
                @Override
                void lose(World world, Foe foe) {
                  if (isBoss(foe)) {
                    die(world, foe.monster.name());
                  } else {
                    super.lose(world, foe);
                  }
                }
              }),
          mistake(
              "re-ignored",
              "RE revives a hero who dies, at the start and with full HP.",
              "RE를 착용한 채 사망하면 시작 칸에서 HP가 가득 찬 채 부활합니다.",
              new Rules() {
                @Override
                boolean canRevive(World world) {
                  return false;
                }
              }),
          mistake(
              "re-fails-on-spikes",
              "RE also revives a hero who dies on spikes.",
              "가시에 찔려 사망할 때에도 RE로 부활합니다.",
              new Rules() {
                @Override
                boolean canRevive(World world) {
                  return super.canRevive(world) && world.here() != Dungeon.SPIKES;
                }
              }),
          mistake(
              "re-fails-against-the-boss",
              "RE also revives a hero who is killed by the boss.",
              "보스에게 죽을 때에도 RE로 부활합니다.",
              new Rules() {
                @Override
                boolean canRevive(World world) {
                  return super.canRevive(world) && world.here() != Dungeon.BOSS;
                }
              }),
          mistake(
              "re-is-not-used-up",
              "RE is used up when it revives the hero.",
              "RE는 한 번 부활하면 사라집니다.",
              new Rules() {
                @Override
                void revive(World world) {
                  super.revive(world);
                  world.hero.accessories.add(RE);
                }
              }),
          mistake(
              "re-keeps-its-slot",
              "A used RE frees its slot for another accessory.",
              "RE를 쓰고 나면 그 칸이 비어 다른 장신구를 착용할 수 있습니다.",
              new Rules() {
                @Override
                void revive(World world) {
                  super.revive(world);
                  world.hero.slots--;
                }
              }),
          mistake(
              "re-revives-in-place",
              "RE brings the hero back to the start cell.",
              "RE로 부활하면 시작 칸으로 돌아갑니다.",
              new Rules() {
                @Override
                void revive(World world) {
                  Cell here = world.position;
                  super.revive(world);
                  world.position = here;
                }
              }),
          mistake(
              "re-gives-twenty-hp",
              "RE refills HP to the maximum of the hero's present level.",
              "RE로 부활하면 HP는 현재 레벨의 최대치까지 찹니다.",
              new Rules() {
                @Override
                void revive(World world) {
                  super.revive(world);
                  world.hero.hp = 20;
                }
              }),
          mistake(
              "re-takes-all-accessories",
              "A revival uses up RE alone, and the other accessories stay on.",
              "부활할 때에는 RE만 사라지고 다른 장신구는 그대로 남습니다.",
              new Rules() {
                @Override
                void revive(World world) {
                  super.revive(world);
                  world.hero.accessories.clear();
                }
              }),
          mistake(
              "re-clears-the-cell",
              "The monster or the spikes that killed the hero stay after a revival.",
              "부활한 뒤에도 주인공을 쓰러뜨린 몬스터나 가시는 그대로 남습니다.",
              new Rules() {
                @Override
                void revive(World world) {
                  world.clearHere();
                  super.revive(world);
                }
              }),
          mistake(
              "re-restores-the-map",
              "Beaten monsters and opened boxes stay gone after a revival.",
              "부활해도 쓰러뜨린 몬스터와 열어 본 상자는 되살아나지 않습니다.",
              new Rules() {
                @Override
                void revive(World world) {
                  super.revive(world);
                  world.map = world.dungeon.map().with(world.start, Dungeon.GROUND);
                  world.dungeon.monsters().forEach(world::add);
                }
              }));

  private RevivalMistakes() {}
}
