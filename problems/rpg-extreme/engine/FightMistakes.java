package rpgextreme;

import static rpgextreme.RpgExtremeEngine.mistake;

import dev.simpan.engine.Grid;
import dev.simpan.engine.Mistake;
import java.util.List;

/** Wrong ways to fight. */
final class FightMistakes {
  static final List<Mistake<Dungeon>> ALL =
      List.of(
          mistake(
              "hero-blow-can-be-zero",
              "The hero's blow takes at least 1 HP, however high the monster's defence is.",
              "몬스터의 방어력이 아무리 높아도 주인공의 공격은 최소 1의 피해를 줍니다.",
              new Rules() {
                @Override
                int heroDamage(Hero hero, Foe foe, boolean first) {
                  int attack = hero.attack() * (first ? firstBlowFactor(hero) : 1);
                  return Math.max(0, attack - foe.monster.defence());
                }
              }),
          mistake(
              "monster-blow-can-be-zero",
              "A monster's blow takes at least 1 HP, however high the hero's defence is.",
              "주인공의 방어력이 아무리 높아도 몬스터의 공격은 최소 1의 피해를 줍니다.",
              new Rules() {
                @Override
                int foeDamage(Hero hero, Foe foe) {
                  return Math.max(0, foe.monster.attack() - hero.defence());
                }
              }),
          mistake(
              "weapon-ignored",
              "The hero's attack is base attack plus the weapon.",
              "주인공의 공격력은 기본 공격력에 무기의 수치를 더한 값입니다.",
              new Rules() {
                @Override
                int heroDamage(Hero hero, Foe foe, boolean first) {
                  return damage(
                      hero.baseAttack() * (first ? firstBlowFactor(hero) : 1),
                      foe.monster.defence());
                }
              }),
          mistake(
              "armour-ignored",
              "The hero's defence is base defence plus the armour.",
              "주인공의 방어력은 기본 방어력에 방어구의 수치를 더한 값입니다.",
              new Rules() {
                @Override
                int foeDamage(Hero hero, Foe foe) {
                  return damage(foe.monster.attack(), hero.baseDefence());
                }
              }),
          mistake(
              "monster-strikes-first",
              "The hero strikes first in every fight.",
              "모든 전투에서 주인공이 먼저 공격합니다.",
              new Rules() {
                @Override
                void heroStrikes(World world, Foe foe, boolean first) {
                  super.foeStrikes(world, foe, first);
                  if (!isDown(world)) {
                    super.heroStrikes(world, foe, first);
                  }
                }

                @Override
                void foeStrikes(World world, Foe foe, boolean first) {}
              }),
          mistake(
              "beaten-monster-strikes-back",
              "A monster that is beaten does not strike back.",
              "쓰러진 몬스터는 반격하지 않습니다.",
              new Rules() {
                @Override
                void heroStrikes(World world, Foe foe, boolean first) {
                  super.heroStrikes(world, foe, first);
                  if (isBeaten(foe)) {
                    foeStrikes(world, foe, first);
                  }
                }
              }),
          mistake(
              "monster-survives-at-zero",
              "A monster is beaten at exactly 0 HP too.",
              "몬스터는 HP가 정확히 0이 되어도 쓰러집니다.",
              new Rules() {
                @Override
                boolean isBeaten(Foe foe) {
                  return foe.hp < 0;
                }
              }),
          mistake(
              "hero-survives-at-zero",
              "The hero dies at exactly 0 HP too.",
              "주인공은 HP가 정확히 0이 되어도 사망합니다.",
              new Rules() {
                @Override
                boolean isDown(World world) {
                  return world.hero.hp < 0;
                }
              }),
          mistake(
              "hero-survives-blow-at-zero",
              "A blow that leaves exactly 0 HP kills the hero.",
              "공격을 받아 HP가 정확히 0이 되어도 주인공은 사망합니다.",
              new Rules() {
                @Override
                boolean isDown(World world) {
                  return world.here() == Dungeon.SPIKES ? super.isDown(world) : world.hero.hp < 0;
                }
              }),
          mistake(
              "hero-survives-spikes-at-zero",
              "Spikes that leave exactly 0 HP kill the hero.",
              "가시에 찔려 HP가 정확히 0이 되어도 주인공은 사망합니다.",
              new Rules() {
                @Override
                boolean isDown(World world) {
                  return world.here() == Dungeon.SPIKES ? world.hero.hp < 0 : super.isDown(world);
                }
              }),
          mistake(
              "beaten-monster-stays",
              "A beaten monster becomes ground.",
              "몬스터를 쓰러뜨린 칸은 빈 칸이 됩니다.",
              new Rules() {
                @Override
                void win(World world, Foe foe) {
                  Grid before = world.map;
                  super.win(world, foe);
                  world.map = before;
                  foe.hp = foe.monster.hp();
                }
              }),
          mistake(
              "boss-known-by-name",
              "The boss is the monster on M, whatever the monsters are called.",
              "보스는 이름과 상관없이 M 칸에 있는 몬스터입니다.",
              new Rules() {
                @Override
                boolean isBoss(Foe foe) {
                  return foe.monster.name().equals("Boss");
                }
              }));

  private FightMistakes() {}
}
