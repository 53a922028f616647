package rpgextreme;

import static java.util.stream.Collectors.joining;

import dev.simpan.engine.Direction;
import dev.simpan.engine.Step;
import dev.simpan.engine.Step.Stat;
import dev.simpan.engine.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import rpgextreme.Item.Accessory;

/**
 * Puts a game into words, for the replay. The Korean sentences put no particle after a name or a
 * number that would depend on its last sound.
 */
final class Narrator implements Story {
  private final Rules rules;
  private final List<Step> steps = new ArrayList<>();
  private final List<Text> sentences = new ArrayList<>();
  private final List<Integer> heroBlows = new ArrayList<>();
  private final List<Integer> foeBlows = new ArrayList<>();

  Narrator(Rules rules) {
    this.rules = rules;
  }

  List<Step> steps() {
    return List.copyOf(steps);
  }

  @Override
  public void begins(World world) {
    say("You start at %s.", "%s에서 시작합니다.", world.start);
    addStep(world, "-");
  }

  @Override
  public void moves(Direction key) {
    say("You go %s.", "%s으로 이동합니다.", key.text());
  }

  @Override
  public void isBlocked(Direction key, boolean byWall) {
    Text obstacle = byWall ? new Text("A wall", "벽") : new Text("The edge of the map", "지도의 끝");
    say("%s blocks the way %s, so you stay.", "%2$s이 %1$s에 막혀 제자리에 머뭅니다.", obstacle, key.text());
  }

  @Override
  public void spikesHurt(int damage) {
    say("The spikes take %s HP.", "가시에 찔려 %s의 피해를 입습니다.", damage);
  }

  @Override
  public void findsWeapon(int found, int old) {
    say("The box holds a weapon of +%s.", "상자에서 +%s 무기를 얻습니다.", found);
    replaces(old);
  }

  @Override
  public void findsArmour(int found, int old) {
    say("The box holds armour of +%s.", "상자에서 +%s 방어구를 얻습니다.", found);
    replaces(old);
  }

  private void replaces(int old) {
    if (old > 0) {
      say("It replaces the old one of +%s.", "쓰던 +%s 장비는 버립니다.", old);
    }
  }

  @Override
  public void wears(Accessory accessory) {
    say("The box holds %s, and you put it on.", "상자에서 %s 장신구를 얻어 착용합니다.", accessory);
  }

  @Override
  public void loses(Accessory accessory, boolean alreadyWorn) {
    Text reason =
        alreadyWorn
            ? new Text("you already wear one", "이미 착용하고 있어서")
            : new Text("your four slots are full", "네 칸이 모두 차 있어서");
    say("The box holds %s, but %s, so it is lost.", "상자에 %s 장신구가 있지만 %s 버립니다.", accessory, reason);
  }

  @Override
  public void huntHeals() {
    say("HU refills your HP.", "HU 효과로 HP가 가득 찹니다.");
  }

  @Override
  public void heroHits(int damage) {
    heroBlows.add(damage);
  }

  @Override
  public void foeHits(int damage) {
    foeBlows.add(damage);
  }

  @Override
  public void fought(Foe foe, Hero hero) {
    if (hero.wears(Accessory.CO)) {
      boolean tripled = hero.wears(Accessory.DX);
      say(
          tripled ? "CO and DX triple your first attack." : "CO doubles your first attack.",
          tripled ? "CO와 DX 효과로 첫 공격력이 세 배가 됩니다." : "CO 효과로 첫 공격력이 두 배가 됩니다.");
    }
    say("You hit %s for %s.", "%s에게 %s의 피해를 줍니다.", title(foe), sum(heroBlows));
    if (!foeBlows.isEmpty() && foeBlows.get(0) == 0) {
      say("HU stops its first blow.", "상대의 첫 공격은 HU 효과로 막습니다.");
      foeBlows.remove(0);
    }
    if (!foeBlows.isEmpty()) {
      say("It hits you for %s.", "상대에게서 %s의 피해를 입습니다.", sum(foeBlows));
    }
    heroBlows.clear();
    foeBlows.clear();
  }

  @Override
  public void gains(int exp, int withoutAccessory) {
    if (exp == withoutAccessory) {
      say("You beat it and gain %s EXP.", "싸움에서 이겨 %s의 경험치를 얻습니다.", exp);
    } else {
      say(
          "You beat it, and EX turns its %s EXP into %s.",
          "싸움에서 이겨 EX 효과로 %s 대신 %s의 경험치를 얻습니다.", withoutAccessory, exp);
    }
  }

  @Override
  public void levelsUp(Hero hero) {
    say(
        "You reach level %s, with %s HP and %s EXP.",
        "%s레벨이 되어 HP는 %s, 경험치는 %s입니다.", hero.level, hero.hp, hero.exp);
  }

  @Override
  public void regenerates(int healed) {
    if (healed > 0) {
      say("HR heals %s HP.", "HR 효과로 HP를 %s 회복합니다.", healed);
    }
  }

  @Override
  public void revives() {
    say("You fall, and RE is used up to revive you at the start.", "쓰러지지만 RE를 써서 시작 칸에서 부활합니다.");
  }

  @Override
  public void foeRecovers(Foe foe) {
    say("Your opponent is back to %s HP.", "상대의 HP도 다시 %s입니다.", foe.hp);
  }

  @Override
  public void turnEnds(World world, Direction key) {
    if (world.state == World.State.WON) {
      say("You have won the game.", "게임에서 승리합니다.");
    } else if (world.state == World.State.DEAD) {
      say("You die, and the game ends.", "사망하여 게임이 끝납니다.");
    }
    addStep(world, String.valueOf(key.key()));
  }

  private void say(String english, String korean, Object... arguments) {
    sentences.add(new Text(english, korean).with(arguments));
  }

  private void addStep(World world, String key) {
    Hero hero = world.hero;
    String worn = hero.accessories.stream().map(Accessory::name).collect(joining(" "));
    var status =
        List.of(
            stat("Turn", "턴", String.valueOf(rules.shownTurns(world))),
            stat("Key", "키", key),
            stat("LV", "레벨", String.valueOf(hero.level)),
            stat("HP", "HP", rules.shownHp(hero) + "/" + hero.maxHp()),
            stat("ATT", "공격력", hero.baseAttack() + "+" + hero.weapon),
            stat("DEF", "방어력", hero.baseDefence() + "+" + hero.armour),
            stat("EXP", "경험치", hero.exp + "/" + hero.expToLevelUp()),
            stat("Accessories", "장신구", worn.isEmpty() ? "-" : worn));
    steps.add(new Step(rules.shownMap(world).rows(), status, Text.join(sentences)));
    sentences.clear();
  }

  private static Stat stat(String english, String korean, String value) {
    return new Stat(new Text(english, korean), value);
  }

  private static Text title(Foe foe) {
    Text kind = foe.boss ? new Text("the boss %s", "보스 %s") : new Text("the monster %s", "몬스터 %s");
    return kind.with(foe.monster.name());
  }

  /** Blows as {@code 6 + 2×3}. Only the first of a fight can differ from the rest. */
  private static String sum(List<Integer> blows) {
    return blows.stream()
        .distinct()
        .map(
            damage -> {
              int times = Collections.frequency(blows, damage);
              return times == 1 ? damage.toString() : damage + "×" + times;
            })
        .collect(joining(" + "));
  }
}
