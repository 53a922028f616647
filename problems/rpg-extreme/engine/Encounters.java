package rpgextreme;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Dice;
import dev.simpan.engine.Direction;
import dev.simpan.engine.Grid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import rpgextreme.Item.Accessory;

/** Chooses monsters and items for the generator, to suit the hero as the hero is now. */
final class Encounters {
  private static final int TRIES = 25;
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final List<String> MISLEADING_NAMES =
      List.of("Boss", "Boss", "boss", "BOSS", "SPIKE", "TRAP", "Spike", "M", "B", "W", "O", "RE");

  /** What a fight should leave of the hero's HP. At 5, the next spikes take exactly the rest. */
  private static final List<IntPredicate> SURVIVALS =
      List.of(hp -> hp > 0, hp -> hp > 0, hp -> hp > 10, hp -> hp == 1, hp -> hp == 5);

  private static final List<IntPredicate> DEATHS = List.of(hp -> hp == 0, hp -> hp < 0);

  private final Dice dice;
  private final Hero hero;
  private final List<Accessory> accessories = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final int gearOneIn;
  private final int richOneIn;

  Encounters(Dice dice, Hero hero) {
    this.dice = dice;
    this.hero = hero;
    var kinds = dice.shuffled(List.of(Accessory.values()));
    accessories.addAll(kinds.subList(0, dice.edgy(2, kinds.size())));
    if (dice.oneIn(2)) {
      accessories.add(Accessory.RE);
    }
    gearOneIn = dice.pick(List.of(2, 4, 10));
    richOneIn = dice.pick(List.of(1, 3, 10));
  }

  Item item() {
    if (dice.oneIn(gearOneIn)) {
      int power = dice.edgy(1, Item.MAX_POWER);
      return dice.oneIn(2) ? new Item.Weapon(power) : new Item.Armour(power);
    }
    var unworn = accessories.stream().filter(accessory -> !hero.wears(accessory)).toList();
    return dice.pick(unworn.isEmpty() || dice.oneIn(4) ? accessories : unworn);
  }

  Monster monster(Cell cell, boolean boss, boolean mayKill) {
    int survivesOneIn = hero.wears(Accessory.RE) ? 4 : 2;
    IntPredicate aim = dice.pick(mayKill && !dice.oneIn(survivesOneIn) ? DEATHS : SURVIVALS);
    var fallback = new Monster(cell, name(), 1, 1, 1, exp());
    for (int tried = 0; tried < TRIES; tried++) {
      Monster monster = fallback.with(number(), number(), number(), fallback.exp());
      int hp = hpAfterFight(monster, boss);
      if (aim.test(hp)) {
        return monster;
      }
      if (hp > 0) {
        fallback = monster;
        if (hero.level > 10) {
          break; // No blow takes more than 1 any more, so every fight is alike.
        }
      }
    }
    return fallback;
  }

  private int number() {
    return dice.edgy(1, dice.oneIn(2) ? Monster.MAX_NUMBER : 8);
  }

  /** Mostly little, because a new level refills HP and so hides what went wrong before it. */
  private int exp() {
    if (!dice.oneIn(richOneIn)) {
      return dice.between(1, 2);
    }
    int missing = hero.expToLevelUp() - hero.exp;
    int exp = dice.pick(List.of(missing, missing - 1, (missing * 5 + 5) / 6, number(), number()));
    return Math.max(1, Math.min(exp, Monster.MAX_NUMBER));
  }

  private String name() {
    String name = dice.oneIn(3) ? dice.pick(MISLEADING_NAMES) : randomName();
    while (!names.add(name)) {
      name = randomName();
    }
    return name;
  }

  private String randomName() {
    var name = new StringBuilder();
    for (int left = dice.edgy(1, Monster.MAX_NAME); left > 0; left--) {
      name.append(dice.pick(LETTERS));
    }
    return name.toString();
  }

  /** Tries the fight on a copy of the hero, with nothing to heal or revive afterwards. */
  private int hpAfterFight(Monster monster, boolean boss) {
    Monster opponent =
        monster.at(new Cell(0, 1)).with(monster.attack(), monster.defence(), monster.hp(), 0);
    var arena = new Grid(List.of(boss ? "@M" : "@&"));
    var trial = new World(new Dungeon(arena, "", List.of(opponent), List.of()), Story.UNTOLD);
    trial.hero.become(hero);
    trial.hero.accessories.removeAll(List.of(Accessory.RE, Accessory.HR));
    new Rules().turn(trial, Direction.RIGHT);
    return trial.hero.hp;
  }
}
