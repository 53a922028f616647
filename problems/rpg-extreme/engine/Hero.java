package rpgextreme;

import java.util.ArrayList;
import java.util.List;
import rpgextreme.Item.Accessory;

/** The hero's numbers and gear. */
final class Hero {
  final List<Accessory> accessories = new ArrayList<>();
  int slots = 4;
  int level = 1;
  int hp = maxHp();
  int exp;
  int weapon;
  int armour;

  int maxHp() {
    return 15 + 5 * level;
  }

  int baseAttack() {
    return 2 * level;
  }

  int baseDefence() {
    return 2 * level;
  }

  int expToLevelUp() {
    return 5 * level;
  }

  int attack() {
    return baseAttack() + weapon;
  }

  int defence() {
    return baseDefence() + armour;
  }

  boolean wears(Accessory accessory) {
    return accessories.contains(accessory);
  }

  void become(Hero other) {
    accessories.clear();
    accessories.addAll(other.accessories);
    slots = other.slots;
    level = other.level;
    hp = other.hp;
    exp = other.exp;
    weapon = other.weapon;
    armour = other.armour;
  }
}
