package rpgextreme;

import dev.simpan.engine.Cell;

/** A monster or the boss, as its line describes it. */
public record Monster(Cell cell, String name, int attack, int defence, int hp, int exp) {
  static final int MAX_NUMBER = 20;
  static final int MAX_NAME = 10;

  Monster at(Cell other) {
    return new Monster(other, name, attack, defence, hp, exp);
  }

  Monster named(String other) {
    return new Monster(cell, other, attack, defence, hp, exp);
  }

  Monster with(int newAttack, int newDefence, int newHp, int newExp) {
    return new Monster(cell, name, newAttack, newDefence, newHp, newExp);
  }
}
