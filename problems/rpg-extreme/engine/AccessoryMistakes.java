package rpgextreme;

import static rpgextreme.Item.Accessory.CO;
import static rpgextreme.Item.Accessory.DX;
import static rpgextreme.Item.Accessory.HR;
import static rpgextreme.Item.Accessory.HU;
import static rpgextreme.RpgExtremeEngine.mistake;

import dev.simpan.engine.Mistake;
import java.util.List;

/** Wrong effects of HR, CO, DX and HU. */
final class AccessoryMistakes {
  static final List<Mistake<Dungeon>> ALL =
      List.of(
          mistake(
              "hr-ignored",
              "HR heals 3 HP after each fight that is won.",
              "HR을 착용하면 전투에서 이길 때마다 HP를 3 회복합니다.",
              new Rules() {
                @Override
                void regenerate(World world, Foe foe) {}
              }),
          mistake(
              "hr-passes-the-maximum",
              "HR never heals beyond the maximum HP.",
              "HR로 회복해도 HP는 최대치를 넘지 않습니다.",
              new Rules() {
                @Override
                void regenerate(World world, Foe foe) {
                  world.hero.hp += world.hero.wears(HR) ? 3 : 0;
                }
              }),
          mistake(
              "hr-skips-the-boss",
              "HR also heals after the boss is beaten.",
              "HR은 보스를 쓰러뜨린 뒤에도 HP를 회복합니다.",
              new Rules() {
                @Override
                void regenerate(World world, Foe foe) {
                  if (!isBoss(foe)) {
                    super.regenerate(world, foe);
                  }
                }
              }),
          mistake(
              "co-ignored",
              "CO doubles the attack of the hero's first blow in each fight.",
              "CO를 착용하면 전투마다 첫 공격의 공격력이 두 배가 됩니다.",
              new Rules() {
                @Override
                int firstBlowFactor(Hero hero) {
                  return 1;
                }
              }),
          mistake(
              "co-on-every-blow",
              "CO strengthens only the hero's first blow of a fight.",
              "CO는 전투의 첫 공격에만 적용됩니다.",
              new Rules() {
                @Override
                int heroDamage(Hero hero, Foe foe, boolean first) {
                  return super.heroDamage(hero, foe, true);
                }
              }),
          mistake(
              "co-works-once",
              "CO works again in the first blow of every fight.",
              "CO는 한 번만이 아니라 모든 전투의 첫 공격에 적용됩니다.",
              new Rules() {
                @Override
                void fight(World world, Foe foe) {
                  super.fight(world, foe);
                  if (world.hero.accessories.remove(CO)) {
                    world.hero.slots--;
                  }
                }
              }),
          mistake(
              "co-after-defence",
              "CO multiplies the attack before the monster's defence is taken off.",
              "CO는 몬스터의 방어력을 빼기 전의 공격력에 곱해집니다.",
              new Rules() {
                @Override
                int heroDamage(Hero hero, Foe foe, boolean first) {
                  return super.heroDamage(hero, foe, false) * (first ? firstBlowFactor(hero) : 1);
                }
              }),
          mistake(
              "co-multiplies-the-difference",
              "CO multiplies the attack alone, and the monster's defence is taken off afterwards.",
              "CO는 공격력에만 곱해지고, 몬스터의 방어력은 그 뒤에 뺍니다.",
              new Rules() {
                @Override
                int heroDamage(Hero hero, Foe foe, boolean first) {
                  int factor = first ? firstBlowFactor(hero) : 1;
                  return damage(hero.attack() * factor, foe.monster.defence() * factor);
                }
              }),
          mistake(
              "co-without-weapon",
              "CO multiplies base attack and weapon together.",
              "CO는 기본 공격력과 무기의 수치를 더한 값에 곱해집니다.",
              new Rules() {
                @Override
                int heroDamage(Hero hero, Foe foe, boolean first) {
                  int base = hero.baseAttack() * (first ? firstBlowFactor(hero) : 1);
                  return damage(base + hero.weapon, foe.monster.defence());
                }
              }),
          mistake(
              "co-with-dx-only-doubles",
              "With both CO and DX, the first attack is tripled.",
              "CO와 DX를 함께 착용하면 첫 공격의 공격력은 세 배가 됩니다.",
              new Rules() {
                @Override
                int firstBlowFactor(Hero hero) {
                  return hero.wears(CO) ? 2 : 1;
                }
              }),
          mistake(
              "co-with-dx-sixfold",
              "With both CO and DX, the first attack is tripled instead of doubled, not both.",
              "CO와 DX를 함께 착용하면 첫 공격의 공격력은 여섯 배가 아니라 세 배가 됩니다.",
              new Rules() {
                @Override
                int firstBlowFactor(Hero hero) {
                  return hero.wears(CO) && hero.wears(DX) ? 6 : super.firstBlowFactor(hero);
                }
              }),
          mistake(
              "dx-triples-alone",
              "DX strengthens the first blow only together with CO.",
              "DX는 CO와 함께 착용했을 때에만 첫 공격을 강화합니다.",
              new Rules() {
                @Override
                int firstBlowFactor(Hero hero) {
                  return hero.wears(DX) ? 3 : super.firstBlowFactor(hero);
                }
              }),
          mistake(
              "dx-ignored-on-spikes",
              "With DX, spikes take 1 HP instead of 5.",
              "DX를 착용하면 가시의 피해는 5가 아니라 1입니다.",
              new Rules() {
                @Override
                int spikeDamage(Hero hero) {
                  return 5;
                }
              }),
          mistake(
              "hu-does-not-heal",
              "HU refills HP at the start of every boss fight.",
              "HU를 착용하면 보스와 싸움을 시작할 때마다 HP가 가득 찹니다.",
              new Rules() {
                @Override
                boolean huntHeals(Hero hero, Foe foe) {
                  return false;
                }
              }),
          mistake(
              "hu-heals-late",
              "HU refills HP before the hero's first blow, so also when that blow beats the boss.",
              "HU는 주인공의 첫 공격보다 먼저 HP를 채우므로, 보스를 한 번에 쓰러뜨릴 때에도 적용됩니다.",
              new Rules() {
                @Override
                boolean huntHeals(Hero hero, Foe foe) {
                  return super.huntHeals(hero, foe) && heroDamage(hero, foe, true) < foe.hp;
                }
              }),
          mistake(
              "hu-does-not-shield",
              "With HU, the boss's first blow takes 0 HP.",
              "HU를 착용하면 보스의 첫 공격으로는 피해를 입지 않습니다.",
              new Rules() {
                @Override
                boolean huntShields(Hero hero, Foe foe) {
                  return false;
                }
              }),
          mistake(
              "hu-shield-takes-one",
              "With HU, the boss's first blow takes 0 HP, not the usual minimum of 1.",
              "HU를 착용하면 보스의 첫 공격의 피해는 최소 피해인 1이 아니라 0입니다.",
              new Rules() {
                @Override
                void foeStrikes(World world, Foe foe, boolean first) {
                  super.foeStrikes(world, foe, first);
                  world.hero.hp -= first && huntShields(world.hero, foe) ? 1 : 0;
                }
              }),
          mistake(
              "hu-shields-every-blow",
              "HU stops only the boss's first blow.",
              "HU는 보스의 첫 공격만 막습니다.",
              new Rules() {
                @Override
                void foeStrikes(World world, Foe foe, boolean first) {
                  super.foeStrikes(world, foe, true);
                }
              }),
          mistake(
              "hu-against-every-monster",
              "HU works only against the boss.",
              "HU는 보스와 싸울 때에만 효과가 있습니다.",
              new Rules() {
                @Override
                boolean huntHeals(Hero hero, Foe foe) {
                  return hero.wears(HU);
                }

                @Override
                boolean huntShields(Hero hero, Foe foe) {
                  return hero.wears(HU);
                }
              }),
          mistake(
              "hu-shields-against-every-monster",
              "HU stops the first blow of the boss, but not of other monsters.",
              "HU는 보스의 첫 공격만 막고, 다른 몬스터의 첫 공격은 막지 않습니다.",
              new Rules() {
                @Override
                boolean huntShields(Hero hero, Foe foe) {
                  return hero.wears(HU);
                }
              }),
          mistake(
              "hu-works-once",
              "HU stays on, and works again in a rematch with the boss.",
              "HU는 사라지지 않으며, 보스와 다시 싸울 때에도 효과가 있습니다.",
              new Rules() {
                @Override
                void lose(World world, Foe foe) {
                  if (isBoss(foe) && world.hero.accessories.remove(HU)) {
                    world.hero.slots--;
                  }
                  super.lose(world, foe);
                }
              }));

  private AccessoryMistakes() {}
}
