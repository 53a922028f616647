package rpgextreme;

import static rpgextreme.Item.Accessory.CU;
import static rpgextreme.RpgExtremeEngine.mistake;

import dev.simpan.engine.Mistake;
import java.util.List;
import rpgextreme.Item.Accessory;

/** Wrong ways to open a box and to take what is in it. */
final class BoxMistakes {
  static final List<Mistake<Dungeon>> ALL =
      List.of(
          mistake(
              "better-gear-is-kept",
              "A new weapon or armour always replaces the old one, even a better one.",
              "새 무기나 방어구는 쓰던 것보다 약해도 반드시 바꿔 착용합니다.",
              new Rules() {
                @Override
                int weaponAfter(int old, int found) {
                  return Math.max(old, found);
                }

                @Override
                int armourAfter(int old, int found) {
                  return Math.max(old, found);
                }
              }),
          mistake(
              "better-weapon-is-kept",
              "A new weapon always replaces the old one, even a better one.",
              "새 무기는 쓰던 것보다 약해도 반드시 바꿔 착용합니다.",
              new Rules() {
                @Override
                int weaponAfter(int old, int found) {
                  return Math.max(old, found);
                }
              }),
          mistake(
              "better-armour-is-kept",
              "New armour always replaces the old, even if the old is better.",
              "새 방어구는 쓰던 것보다 약해도 반드시 바꿔 착용합니다.",
              new Rules() {
                @Override
                int armourAfter(int old, int found) {
                  return Math.max(old, found);
                }
              }),
          mistake(
              "gear-adds-up",
              "A new weapon or armour replaces the old one, and is not added to it.",
              "새 무기나 방어구의 수치는 쓰던 것에 더해지지 않고 그것을 대신합니다.",
              new Rules() {
                @Override
                int weaponAfter(int old, int found) {
                  return old + found;
                }

                @Override
                int armourAfter(int old, int found) {
                  return old + found;
                }
              }),
          mistake(
              "weapons-add-up",
              "A new weapon replaces the old one, and is not added to it.",
              "새 무기의 수치는 쓰던 무기에 더해지지 않고 그것을 대신합니다.",
              new Rules() {
                @Override
                int weaponAfter(int old, int found) {
                  return old + found;
                }
              }),
          mistake(
              "armour-adds-up",
              "New armour replaces the old, and is not added to it.",
              "새 방어구의 수치는 쓰던 방어구에 더해지지 않고 그것을 대신합니다.",
              new Rules() {
                @Override
                int armourAfter(int old, int found) {
                  return old + found;
                }
              }),
          mistake(
              "box-stays",
              "An opened box becomes ground.",
              "한 번 연 상자는 빈 칸이 됩니다.",
              new Rules() {
                @Override
                void openBox(World world) {
                  super.openBox(world);
                  world.map = world.map.with(world.position, Dungeon.BOX);
                }
              }),
          mistake(
              "box-of-lost-accessory-stays",
              "A box becomes ground even when its accessory cannot be worn.",
              "장신구를 착용하지 못해도 상자는 빈 칸이 됩니다.",
              new Rules() {
                @Override
                void findAccessory(World world, Accessory accessory) {
                  if (!canWear(world.hero, accessory)) {
                    world.map = world.map.with(world.position, Dungeon.BOX);
                  }
                  super.findAccessory(world, accessory);
                }
              }),
          mistake(
              "same-accessory-twice",
              "An accessory of a kind that is already worn is lost, and takes no slot.",
              "이미 착용한 것과 같은 종류의 장신구는 버리며, 칸을 차지하지 않습니다.",
              new Rules() {
                @Override
                boolean canWear(Hero hero, Accessory accessory) {
                  return hero.accessories.size() < hero.slots;
                }
              }),
          mistake(
              "same-accessory-takes-a-slot",
              "An accessory of a kind that is already worn takes no slot.",
              "이미 착용한 것과 같은 종류의 장신구는 칸을 차지하지 않습니다.",
              new Rules() {
                @Override
                void findAccessory(World world, Accessory accessory) {
                  if (world.hero.wears(accessory)) {
                    world.hero.slots--;
                  }
                  super.findAccessory(world, accessory);
                }
              }),
          mistake(
              "fifth-accessory-is-worn",
              "At most four accessories are worn, so a fifth is lost.",
              "장신구는 네 개까지만 착용할 수 있으므로 다섯 번째 것은 버립니다.",
              new Rules() {
                @Override
                boolean canWear(Hero hero, Accessory accessory) {
                  return hero.accessories.size() <= hero.slots && !hero.wears(accessory);
                }
              }),
          mistake(
              "no-limit-on-accessories",
              "At most four accessories are worn, and any more are lost.",
              "장신구는 네 개까지만 착용할 수 있고, 그 뒤에 얻는 것은 버립니다.",
              new Rules() {
                @Override
                boolean canWear(Hero hero, Accessory accessory) {
                  return !hero.wears(accessory);
                }
              }),
          mistake(
              "only-three-accessories",
              "Four accessories can be worn at once.",
              "장신구는 동시에 네 개까지 착용할 수 있습니다.",
              new Rules() {
                @Override
                boolean canWear(Hero hero, Accessory accessory) {
                  return hero.accessories.size() < hero.slots - 1 && !hero.wears(accessory);
                }
              }),
          mistake(
              "cu-takes-no-slot",
              "CU does nothing, but it fills one of the four slots.",
              "CU는 아무 효과가 없지만 장신구 칸 하나를 차지합니다.",
              new Rules() {
                @Override
                boolean canWear(Hero hero, Accessory accessory) {
                  return accessory != CU && super.canWear(hero, accessory);
                }
              }));

  private BoxMistakes() {}
}
