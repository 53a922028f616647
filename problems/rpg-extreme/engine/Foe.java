package rpgextreme;

/** A monster in a game in progress. */
final class Foe {
  final Monster monster;
  final boolean boss;
  int hp;

  Foe(Monster monster, boolean boss) {
    this.monster = monster;
    this.boss = boss;
    hp = monster.hp();
  }
}
