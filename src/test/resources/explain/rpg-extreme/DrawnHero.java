import java.util.*;

// The hero is drawn on the board while playing, and the game ends by System.exit.
public class DrawnHero {
  static Scanner sc = new Scanner(System.in);
  static char[][] board = new char[102][102];
  static int[][][] stat = new int[102][102][];
  static String[][] text = new String[102][102];
  static int n, m, y, x, sy, sx, turn, lv = 1, hp = 20, xp, w, a, slots;
  static char under = '.';
  static boolean HR, RE, CO, EX, DX, HU, CU;

  public static void main(String[] args) {
    n = sc.nextInt();
    m = sc.nextInt();
    for (char[] row : board) Arrays.fill(row, '#');
    int lines = 0;
    for (int i = 1; i <= n; i++) {
      String s = sc.next();
      for (int j = 1; j <= m; j++) {
        board[i][j] = s.charAt(j - 1);
        if (board[i][j] == '@') { y = sy = i; x = sx = j; }
        if ("&MB".indexOf(board[i][j]) >= 0) lines++;
      }
    }
    String cmd = sc.next();
    while (lines-- > 0) {
      int r = sc.nextInt(), c = sc.nextInt();
      text[r][c] = sc.next();
      if (board[r][c] == 'B') text[r][c] += sc.next();
      else stat[r][c] = new int[] {sc.nextInt(), sc.nextInt(), sc.nextInt(), sc.nextInt()};
    }
    for (char k : cmd.toCharArray()) {
      turn++;
      int ny = y, nx = x;
      if (k == 'L') nx--;
      if (k == 'R') nx++;
      if (k == 'U') ny--;
      if (k == 'D') ny++;
      if (board[ny][nx] == '#') {
        if (under == '^') trap();
        continue;
      }
      put(ny, nx);
      if (under == '^') trap();
      else if (under == 'B') item(text[y][x]);
      else if (under != '.') battle(stat[y][x], under == 'M');
    }
    finish("Press any key to continue.");
  }

  static void put(int ny, int nx) {
    board[y][x] = under;
    y = ny;
    x = nx;
    under = board[y][x];
    board[y][x] = '@';
  }

  static int full() { return 20 + (lv - 1) * 5; }

  static void trap() {
    if (DX) hp -= 1; else hp -= 5;
    if (hp < 1) dead("SPIKE TRAP");
  }

  static void item(String s) {
    under = '.';
    if (s.charAt(0) == 'W') { w = Integer.parseInt(s.substring(1)); return; }
    if (s.charAt(0) == 'A') { a = Integer.parseInt(s.substring(1)); return; }
    if (slots == 4) return;
    switch (s) {
      case "OHR": if (HR) return; HR = true; break;
      case "ORE": if (RE) return; RE = true; break;
      case "OCO": if (CO) return; CO = true; break;
      case "OEX": if (EX) return; EX = true; break;
      case "ODX": if (DX) return; DX = true; break;
      case "OHU": if (HU) return; HU = true; break;
      default: if (CU) return; CU = true;
    }
    slots++;
  }

  static void battle(int[] s, boolean boss) {
    int mhp = s[2];
    if (boss && HU) hp = full();
    boolean first = true;
    while (true) {
      int att = lv * 2 + w;
      if (first && CO) att *= DX ? 3 : 2;
      mhp -= Math.max(1, att - s[1]);
      if (mhp <= 0) break;
      if (!(first && boss && HU)) hp -= Math.max(1, s[0] - lv * 2 - a);
      if (hp <= 0) { dead(text[y][x]); return; }
      first = false;
    }
    under = '.';
    xp += EX ? (int) (s[3] * 1.2) : s[3];
    if (xp >= lv * 5) { xp = 0; lv++; hp = full(); }
    if (HR) hp = Math.min(hp + 3, full());
    if (boss) finish("YOU WIN!");
  }

  static void dead(String by) {
    if (RE) { RE = false; slots--; hp = full(); put(sy, sx); return; }
    hp = 0;
    board[y][x] = under;
    finish("YOU HAVE BEEN KILLED BY " + by + "..");
  }

  static void finish(String last) {
    for (int i = 1; i <= n; i++) System.out.println(new String(board[i], 1, m));
    System.out.printf("Passed Turns : %d%nLV : %d%nHP : %d/%d%n", turn, lv, hp, full());
    System.out.printf("ATT : %d+%d%nDEF : %d+%d%nEXP : %d/%d%n", lv * 2, w, lv * 2, a, xp, lv * 5);
    System.out.println(last);
    System.exit(0);
  }
}
