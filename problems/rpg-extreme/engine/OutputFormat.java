package rpgextreme;

/** Writes the final screen. */
final class OutputFormat {
  private OutputFormat() {}

  static String write(World world, Rules rules) {
    Hero hero = world.hero;
    return rules.shownMap(world).text()
        + ("Passed Turns : " + rules.shownTurns(world) + "\n")
        + ("LV : " + hero.level + "\n")
        + ("HP : " + rules.shownHp(hero) + "/" + hero.maxHp() + "\n")
        + ("ATT : " + hero.baseAttack() + "+" + hero.weapon + "\n")
        + ("DEF : " + hero.baseDefence() + "+" + hero.armour + "\n")
        + ("EXP : " + hero.exp + "/" + hero.expToLevelUp() + "\n")
        + (lastLine(world) + "\n");
  }

  private static String lastLine(World world) {
    return switch (world.state) {
      case WON -> "YOU WIN!";
      case DEAD -> "YOU HAVE BEEN KILLED BY " + world.killer + "..";
      case PLAYING -> "Press any key to continue.";
    };
  }
}
