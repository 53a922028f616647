package rpgextreme;

import dev.simpan.engine.Cuts;
import java.util.function.Function;
import java.util.stream.Stream;

/** The same map and keys, with smaller numbers and shorter names in the lines below them. */
final class PlainerLines {
  /** Letters that look like no cell of the map. */
  static final String SHORT_NAMES = "XYZPQTKJ";

  private PlainerLines() {}

  static Stream<Dungeon> of(Dungeon dungeon) {
    return Stream.concat(
        Cuts.withOneChanged(dungeon.monsters(), monster -> plainer(monster, dungeon))
            .map(dungeon::withMonsters),
        Cuts.withOneChanged(dungeon.boxes(), PlainerLines::plainer).map(dungeon::withBoxes));
  }

  private static Stream<Monster> plainer(Monster m, Dungeon dungeon) {
    Stream<Monster> renamed =
        SHORT_NAMES
            .chars()
            .mapToObj(Character::toString)
            .filter(name -> dungeon.monsters().stream().noneMatch(o -> o.name().equals(name)))
            .limit(1)
            .map(m::named);
    return Stream.of(
            renamed,
            Stream.of(m.with(1, 1, 1, 1)),
            lower(m.exp()).map(n -> m.with(m.attack(), m.defence(), m.hp(), n)),
            lower(m.defence()).map(n -> m.with(m.attack(), n, m.hp(), m.exp())),
            lower(m.hp()).map(n -> m.with(m.attack(), m.defence(), n, m.exp())),
            lower(m.attack()).map(n -> m.with(n, m.defence(), m.hp(), m.exp())))
        .flatMap(Function.identity());
  }

  private static Stream<Box> plainer(Box box) {
    Stream<Item> items = Stream.empty();
    if (box.item() instanceof Item.Weapon weapon) {
      items = lower(weapon.attack()).map(Item.Weapon::new);
    } else if (box.item() instanceof Item.Armour armour) {
      items = lower(armour.defence()).map(Item.Armour::new);
    }
    return items.map(item -> new Box(box.cell(), item));
  }

  private static Stream<Integer> lower(int number) {
    return Cuts.below(number, 1).boxed();
  }
}
