package rpgextreme;

import static rpgextreme.Item.Accessory.CO;
import static rpgextreme.Item.Accessory.DX;
import static rpgextreme.Item.Accessory.EX;
import static rpgextreme.Item.Accessory.HR;
import static rpgextreme.Item.Accessory.HU;
import static rpgextreme.Item.Accessory.RE;

import dev.simpan.engine.Cell;
import dev.simpan.engine.Direction;
import dev.simpan.engine.Grid;
import rpgextreme.Item.Accessory;
import rpgextreme.World.State;

/** The rules, in the order of the statement. A wrong rule overrides one of these methods. */
class Rules {
  static final String SPIKE_TRAP = "SPIKE TRAP";

  World play(Dungeon dungeon, Story story) {
    World world = begin(dungeon, story);
    story.begins(world);
    for (int next = 0; next < dungeon.keys().length() && world.state == State.PLAYING; next++) {
      Direction key = Direction.ofKey(dungeon.keys().charAt(next));
      turn(world, key);
      story.turnEnds(world, key);
    }
    return world;
  }

  World begin(Dungeon dungeon, Story story) {
    return new World(dungeon, story);
  }

  // A turn

  void turn(World world, Direction key) {
    world.turns++;
    Cell ahead = world.position.next(key);
    if (canEnter(world, ahead)) {
      world.position = ahead;
      world.story.moves(key);
    } else {
      world.story.isBlocked(key, world.map.contains(ahead));
    }
    switch (world.here()) {
      case Dungeon.SPIKES -> standOnSpikes(world);
      case Dungeon.BOX -> openBox(world);
      case Dungeon.MONSTER, Dungeon.BOSS -> fight(world, world.foeAt(world.position));
      default -> {}
    }
  }

  boolean canEnter(World world, Cell cell) {
    return world.map.contains(cell) && world.map.at(cell) != Dungeon.WALL;
  }

  void standOnSpikes(World world) {
    int damage = spikeDamage(world.hero);
    world.hero.hp -= damage;
    world.story.spikesHurt(damage);
    if (isDown(world)) {
      die(world, SPIKE_TRAP);
    }
  }

  int spikeDamage(Hero hero) {
    return hero.wears(DX) ? 1 : 5;
  }

  // Boxes

  void openBox(World world) {
    Item item = world.itemHere();
    world.clearHere();
    if (item instanceof Item.Weapon weapon) {
      world.story.findsWeapon(weapon.attack(), world.hero.weapon);
      world.hero.weapon = weaponAfter(world.hero.weapon, weapon.attack());
    } else if (item instanceof Item.Armour armour) {
      world.story.findsArmour(armour.defence(), world.hero.armour);
      world.hero.armour = armourAfter(world.hero.armour, armour.defence());
    } else if (item instanceof Accessory accessory) {
      findAccessory(world, accessory);
    }
  }

  int weaponAfter(int old, int found) {
    return found;
  }

  int armourAfter(int old, int found) {
    return found;
  }

  void findAccessory(World world, Accessory accessory) {
    if (canWear(world.hero, accessory)) {
      world.hero.accessories.add(accessory);
      world.story.wears(accessory);
    } else {
      world.story.loses(accessory, world.hero.wears(accessory));
    }
  }

  boolean canWear(Hero hero, Accessory accessory) {
    return hero.accessories.size() < hero.slots && !hero.wears(accessory);
  }

  // Fights

  void fight(World world, Foe foe) {
    Hero hero = world.hero;
    if (huntHeals(hero, foe)) {
      hero.hp = hero.maxHp();
      world.story.huntHeals();
    }
    for (boolean first = true; ; first = false) {
      heroStrikes(world, foe, first);
      if (isBeaten(foe)) {
        world.story.fought(foe, hero);
        win(world, foe);
        return;
      }
      foeStrikes(world, foe, first);
      if (isDown(world)) {
        world.story.fought(foe, hero);
        lose(world, foe);
        return;
      }
    }
  }

  void heroStrikes(World world, Foe foe, boolean first) {
    int damage = heroDamage(world.hero, foe, first);
    foe.hp -= damage;
    world.story.heroHits(damage);
  }

  int heroDamage(Hero hero, Foe foe, boolean first) {
    return damage(hero.attack() * (first ? firstBlowFactor(hero) : 1), foe.monster.defence());
  }

  int firstBlowFactor(Hero hero) {
    if (!hero.wears(CO)) {
      return 1;
    }
    return hero.wears(DX) ? 3 : 2;
  }

  void foeStrikes(World world, Foe foe, boolean first) {
    int damage = first && huntShields(world.hero, foe) ? 0 : foeDamage(world.hero, foe);
    world.hero.hp -= damage;
    world.story.foeHits(damage);
  }

  int foeDamage(Hero hero, Foe foe) {
    return damage(foe.monster.attack(), hero.defence());
  }

  static int damage(int attack, int defence) {
    return Math.max(1, attack - defence);
  }

  boolean huntHeals(Hero hero, Foe foe) {
    return hero.wears(HU) && isBoss(foe);
  }

  boolean huntShields(Hero hero, Foe foe) {
    return hero.wears(HU) && isBoss(foe);
  }

  boolean isBoss(Foe foe) {
    return foe.boss;
  }

  boolean isBeaten(Foe foe) {
    return foe.hp <= 0;
  }

  // Winning a fight

  void win(World world, Foe foe) {
    world.clearHere();
    gainExp(world, foe);
    regenerate(world, foe);
    if (isBoss(foe)) {
      world.state = State.WON;
    }
  }

  void gainExp(World world, Foe foe) {
    int exp = expFor(world.hero, foe.monster.exp());
    world.hero.exp += exp;
    world.story.gains(exp, foe.monster.exp());
    if (earnedLevel(world.hero)) {
      levelUp(world.hero);
      world.story.levelsUp(world.hero);
    }
  }

  int expFor(Hero hero, int exp) {
    return hero.wears(EX) ? exp * 6 / 5 : exp;
  }

  boolean earnedLevel(Hero hero) {
    return hero.exp >= hero.expToLevelUp();
  }

  void levelUp(Hero hero) {
    hero.level++;
    hero.exp = 0;
    hero.hp = hero.maxHp();
  }

  void regenerate(World world, Foe foe) {
    Hero hero = world.hero;
    if (hero.wears(HR)) {
      int healed = Math.min(3, hero.maxHp() - hero.hp);
      hero.hp += healed;
      world.story.regenerates(healed);
    }
  }

  // Death

  boolean isDown(World world) {
    return world.hero.hp <= 0;
  }

  void lose(World world, Foe foe) {
    die(world, foe.monster.name());
    if (world.state == State.PLAYING) {
      foe.hp = foe.monster.hp();
      world.story.foeRecovers(foe);
    }
  }

  void die(World world, String killer) {
    if (canRevive(world)) {
      revive(world);
      world.story.revives();
    } else {
      world.state = State.DEAD;
      world.killer = killer;
    }
  }

  boolean canRevive(World world) {
    return world.hero.wears(RE);
  }

  void revive(World world) {
    world.hero.accessories.remove(RE);
    world.hero.hp = world.hero.maxHp();
    world.position = world.start;
  }

  // What is shown at the end

  Grid shownMap(World world) {
    return world.state == State.DEAD ? world.map : world.map.with(world.position, Dungeon.HERO);
  }

  int shownTurns(World world) {
    return world.turns;
  }

  int shownHp(Hero hero) {
    return Math.max(0, hero.hp);
  }
}
