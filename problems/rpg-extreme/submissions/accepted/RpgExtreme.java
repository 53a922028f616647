import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

public class RpgExtreme {
  static class Monster {
    String name;
    int attack, defence, hp, exp;
  }

  static int height, width, startRow, startColumn, row, column;
  static char[][] map;
  static Monster[][] monsters;
  static String[][][] boxes;
  static String keys;

  static int level = 1, hp = 20, maxHp = 20, attack = 2, defence = 2, exp, weapon, armour, turns;
  static List<String> worn = new ArrayList<>();
  static String ending;
  static boolean dead;

  public static void main(String[] args) throws IOException {
    read(new BufferedReader(new InputStreamReader(System.in)));
    for (int i = 0; i < keys.length() && ending == null; i++) {
      turns++;
      turn(keys.charAt(i));
    }
    print();
  }

  static void read(BufferedReader in) throws IOException {
    String[] sides = in.readLine().split(" ");
    height = Integer.parseInt(sides[0]);
    width = Integer.parseInt(sides[1]);
    map = new char[height][];
    monsters = new Monster[height][width];
    boxes = new String[height][width][];
    int monsterCount = 0, boxCount = 0;
    for (int r = 0; r < height; r++) {
      map[r] = in.readLine().toCharArray();
      for (int c = 0; c < width; c++) {
        if (map[r][c] == '&' || map[r][c] == 'M') monsterCount++;
        if (map[r][c] == 'B') boxCount++;
        if (map[r][c] == '@') {
          startRow = row = r;
          startColumn = column = c;
          map[r][c] = '.';
        }
      }
    }
    keys = in.readLine();
    for (int i = 0; i < monsterCount; i++) {
      String[] line = in.readLine().split(" ");
      Monster monster = new Monster();
      monster.name = line[2];
      monster.attack = Integer.parseInt(line[3]);
      monster.defence = Integer.parseInt(line[4]);
      monster.hp = Integer.parseInt(line[5]);
      monster.exp = Integer.parseInt(line[6]);
      monsters[Integer.parseInt(line[0]) - 1][Integer.parseInt(line[1]) - 1] = monster;
    }
    for (int i = 0; i < boxCount; i++) {
      String[] line = in.readLine().split(" ");
      boxes[Integer.parseInt(line[0]) - 1][Integer.parseInt(line[1]) - 1] = line;
    }
  }

  static void turn(char key) {
    int r = row + (key == 'D' ? 1 : key == 'U' ? -1 : 0);
    int c = column + (key == 'R' ? 1 : key == 'L' ? -1 : 0);
    boolean inside = r >= 0 && r < height && c >= 0 && c < width;
    if (inside && map[r][c] != '#') {
      row = r;
      column = c;
    }
    char cell = map[row][column];
    if (cell == '^') spikes();
    else if (cell == 'B') open(boxes[row][column][2], boxes[row][column][3]);
    else if (cell == '&' || cell == 'M') fight(monsters[row][column], cell == 'M');
  }

  static void spikes() {
    hp -= worn.contains("DX") ? 1 : 5;
    if (hp <= 0) die("SPIKE TRAP");
  }

  static void open(String type, String value) {
    map[row][column] = '.';
    if (type.equals("W")) weapon = Integer.parseInt(value);
    else if (type.equals("A")) armour = Integer.parseInt(value);
    else if (worn.size() < 4 && !worn.contains(value)) worn.add(value);
  }

  static void fight(Monster monster, boolean boss) {
    boolean hunting = boss && worn.contains("HU");
    if (hunting) hp = maxHp;
    int factor = !worn.contains("CO") ? 1 : worn.contains("DX") ? 3 : 2;
    int left = monster.hp;
    for (int round = 0; ; round++) {
      int power = (attack + weapon) * (round == 0 ? factor : 1);
      left -= Math.max(1, power - monster.defence);
      if (left <= 0) break;
      if (hunting && round == 0) continue;
      hp -= Math.max(1, monster.attack - (defence + armour));
      if (hp <= 0) {
        die(monster.name);
        return;
      }
    }
    map[row][column] = '.';
    gain(worn.contains("EX") ? monster.exp * 6 / 5 : monster.exp);
    if (worn.contains("HR")) hp = Math.min(maxHp, hp + 3);
    if (boss) ending = "YOU WIN!";
  }

  static void gain(int gained) {
    exp += gained;
    if (exp >= 5 * level) {
      exp = 0;
      level++;
      attack += 2;
      defence += 2;
      maxHp += 5;
      hp = maxHp;
    }
  }

  static void die(String killer) {
    if (worn.remove("RE")) {
      hp = maxHp;
      row = startRow;
      column = startColumn;
    } else {
      hp = 0;
      dead = true;
      ending = "YOU HAVE BEEN KILLED BY " + killer + "..";
    }
  }

  static void print() {
    if (!dead) map[row][column] = '@';
    StringBuilder out = new StringBuilder();
    for (int r = 0; r < height; r++) out.append(map[r]).append('\n');
    out.append("Passed Turns : " + turns + "\n");
    out.append("LV : " + level + "\n");
    out.append("HP : " + hp + "/" + maxHp + "\n");
    out.append("ATT : " + attack + "+" + weapon + "\n");
    out.append("DEF : " + defence + "+" + armour + "\n");
    out.append("EXP : " + exp + "/" + 5 * level + "\n");
    out.append(ending == null ? "Press any key to continue." : ending);
    System.out.println(out);
  }
}
