package rpgextreme;

import static rpgextreme.Item.Accessory.EX;
import static rpgextreme.RpgExtremeEngine.mistake;

import dev.simpan.engine.Mistake;
import java.util.List;
import rpgextreme.World.State;

/** Wrong ways to gain EXP and levels. */
final class LevelMistakes {
  static final List<Mistake<Dungeon>> ALL =
      List.of(
          mistake(
              "exp-carries-over",
              "A new level sets EXP to 0, so what was left over is lost.",
              "레벨이 오르면 경험치는 0이 되고, 남은 경험치는 사라집니다.",
              new Rules() {
                @Override
                void levelUp(Hero hero) {
                  int left = hero.exp - hero.expToLevelUp();
                  super.levelUp(hero);
                  hero.exp = left;
                }
              }),
          mistake(
              "several-levels-per-kill",
              "One kill gives at most one level, and EXP is 0 after it.",
              "몬스터 하나로는 레벨이 하나만 오르고, 그 뒤 경험치는 0이 됩니다.",
              new Rules() {
                @Override
                void levelUp(Hero hero) {
                  while (earnedLevel(hero)) {
                    int left = hero.exp - hero.expToLevelUp();
                    super.levelUp(hero);
                    hero.exp = left;
                  }
                }
              }),
          mistake(
              "exp-is-not-reset",
              "A new level sets EXP to 0.",
              "레벨이 오르면 경험치는 0이 됩니다.",
              new Rules() {
                @Override
                void levelUp(Hero hero) {
                  int exp = hero.exp;
                  super.levelUp(hero);
                  hero.exp = exp;
                }
              }),
          mistake(
              "exact-exp-gives-no-level",
              "Exactly enough EXP gives the next level.",
              "경험치가 필요한 양과 정확히 같아도 레벨이 오릅니다.",
              new Rules() {
                @Override
                boolean earnedLevel(Hero hero) {
                  return hero.exp > hero.expToLevelUp();
                }
              }),
          mistake(
              "level-does-not-heal",
              "A new level refills HP.",
              "레벨이 오르면 HP가 가득 찹니다.",
              new Rules() {
                @Override
                void levelUp(Hero hero) {
                  int hp = hero.hp;
                  super.levelUp(hero);
                  hero.hp = hp;
                }
              }),
          mistake(
              "level-adds-five-hp",
              "A new level refills HP completely, not just by 5.",
              "레벨이 오르면 HP는 5만 오르는 것이 아니라 가득 찹니다.",
              new Rules() {
                @Override
                void levelUp(Hero hero) {
                  int hp = hero.hp;
                  super.levelUp(hero);
                  hero.hp = hp + 5;
                }
              }),
          mistake(
              "level-heals-to-old-maximum",
              "A new level refills HP to the new, higher maximum.",
              "레벨이 오르면 HP는 새로 늘어난 최대치까지 찹니다.",
              new Rules() {
                @Override
                void levelUp(Hero hero) {
                  int hp = hero.maxHp();
                  super.levelUp(hero);
                  hero.hp = hp;
                }
              }),
          mistake(
              "boss-gives-nothing",
              "EXP, a new level and HR are applied before beating the boss ends the game.",
              "보스를 쓰러뜨리면 경험치, 레벨 업, HR을 모두 적용한 뒤에 게임이 끝납니다.",
              new Rules() {
                @Override
                void win(World world, Foe foe) {
                  if (isBoss(foe)) {
                    world.state = State.WON;
                  } else {
                    super.win(world, foe);
                  }
                }
              }),
          mistake(
              "boss-gives-no-exp",
              "The boss gives EXP too, before the game ends.",
              "보스도 게임이 끝나기 전에 경험치를 줍니다.",
              new Rules() {
                @Override
                void gainExp(World world, Foe foe) {
                  if (!isBoss(foe)) {
                    super.gainExp(world, foe);
                  }
                }
              }),
          mistake(
              "boss-gives-no-level",
              "The boss's EXP can still give a level before the game ends.",
              "보스에게서 얻은 경험치로도 게임이 끝나기 전에 레벨이 오릅니다.",
              new Rules() {
                @Override
                void gainExp(World world, Foe foe) {
                  if (isBoss(foe)) {
                    world.hero.exp += expFor(world.hero, foe.monster.exp());
                  } else {
                    super.gainExp(world, foe);
                  }
                }
              }),
          mistake(
              "ex-ignored",
              "With EX, the EXP gained is multiplied by 1.2 and rounded down.",
              "EX를 착용하면 얻는 경험치는 1.2배에서 소수점 아래를 버린 값입니다.",
              new Rules() {
                @Override
                int expFor(Hero hero, int exp) {
                  return exp;
                }
              }),
          mistake(
              "ex-rounds-to-nearest",
              "EX rounds the EXP down, not to the nearest number.",
              "EX로 늘어난 경험치는 반올림하지 않고 소수점 아래를 버립니다.",
              new Rules() {
                @Override
                int expFor(Hero hero, int exp) {
                  return hero.wears(EX) ? (exp * 12 + 5) / 10 : exp;
                }
              }),
          mistake(
              "ex-rounds-up",
              "EX rounds the EXP down, not up.",
              "EX로 늘어난 경험치는 올림하지 않고 소수점 아래를 버립니다.",
              new Rules() {
                @Override
                int expFor(Hero hero, int exp) {
                  return hero.wears(EX) ? (exp * 6 + 4) / 5 : exp;
                }
              }),
          mistake(
              "ex-multiplies-the-total",
              "EX multiplies only the EXP just gained, not the EXP that the hero already has.",
              "EX는 이미 가진 경험치가 아니라 새로 얻는 경험치에만 적용됩니다.",
              new Rules() {
                @Override
                int expFor(Hero hero, int exp) {
                  return super.expFor(hero, hero.exp + exp) - hero.exp;
                }
              }));

  private LevelMistakes() {}
}
