import java.util.Scanner;

// One branch for each direction, and static state that outlives a game.
class Solution {
  static char[][] map = new char[20][20];
  static int H, W, y, x, tc = 1;

  public static void main(String args[]) throws Exception {
    Scanner sc = new Scanner(System.in);
    int T = sc.nextInt();
    for (; tc <= T; tc++) {
      H = sc.nextInt();
      W = sc.nextInt();
      for (int i = 0; i < H; i++) {
        String s = sc.next();
        for (int j = 0; j < W; j++) {
          char c = map[i][j] = s.charAt(j);
          if (c == '^' || c == 'v' || c == '<' || c == '>') { y = i; x = j; }
        }
      }
      int N = sc.nextInt();
      String cmd = sc.next();
      for (int k = 0; k < N; k++) {
        switch (cmd.charAt(k)) {
          case 'U':
            if (y > 0 && map[y - 1][x] == '.') map[y--][x] = '.';
            map[y][x] = '^';
            break;
          case 'D':
            if (y + 1 < H && map[y + 1][x] == '.') map[y++][x] = '.';
            map[y][x] = 'v';
            break;
          case 'L':
            if (x > 0 && map[y][x - 1] == '.') map[y][x--] = '.';
            map[y][x] = '<';
            break;
          case 'R':
            if (x + 1 < W && map[y][x + 1] == '.') map[y][x++] = '.';
            map[y][x] = '>';
            break;
          default:
            if (map[y][x] == '^') for (int i = y - 1; i >= 0; i--) if (hit(i, x)) break;
            if (map[y][x] == 'v') for (int i = y + 1; i < H; i++) if (hit(i, x)) break;
            if (map[y][x] == '<') for (int j = x - 1; j >= 0; j--) if (hit(y, j)) break;
            if (map[y][x] == '>') for (int j = x + 1; j < W; j++) if (hit(y, j)) break;
        }
      }
      System.out.print("#" + tc + " ");
      for (int i = 0; i < H; i++) System.out.println(String.valueOf(map[i], 0, W));
    }
    sc.close();
  }

  static boolean hit(int i, int j) {
    if (map[i][j] == '*') { map[i][j] = '.'; return true; }
    return map[i][j] == '#';
  }
}
