package rpgextreme;

import dev.simpan.engine.Direction;
import rpgextreme.Item.Accessory;

/** Hears what happens in a game, so that the rules need no words. */
interface Story {
  Story UNTOLD = new Story() {};

  default void begins(World world) {}

  default void moves(Direction key) {}

  default void isBlocked(Direction key, boolean byWall) {}

  default void spikesHurt(int damage) {}

  default void findsWeapon(int found, int old) {}

  default void findsArmour(int found, int old) {}

  default void wears(Accessory accessory) {}

  default void loses(Accessory accessory, boolean alreadyWorn) {}

  default void huntHeals() {}

  default void heroHits(int damage) {}

  default void foeHits(int damage) {}

  default void fought(Foe foe, Hero hero) {}

  default void gains(int exp, int withoutAccessory) {}

  default void levelsUp(Hero hero) {}

  default void regenerates(int healed) {}

  default void revives() {}

  default void foeRecovers(Foe foe) {}

  default void turnEnds(World world, Direction key) {}
}
