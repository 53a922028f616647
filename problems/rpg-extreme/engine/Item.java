package rpgextreme;

/** What a box can hold. */
public sealed interface Item {
  int MAX_POWER = 10;

  /** The end of the box's line. */
  String text();

  record Weapon(int attack) implements Item {
    @Override
    public String text() {
      return "W " + attack;
    }
  }

  record Armour(int defence) implements Item {
    @Override
    public String text() {
      return "A " + defence;
    }
  }

  enum Accessory implements Item {
    HR,
    RE,
    CO,
    EX,
    DX,
    HU,
    CU;

    @Override
    public String text() {
      return "O " + name();
    }
  }
}
