import java.util.Scanner;

// Wrong: the tank should turn even when it cannot move.
public class NoTurnWhenBlocked {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    for (int t = 1; t <= games; t++) {
      int h = in.nextInt(), w = in.nextInt(), y = 0, x = 0;
      char[][] map = new char[h][];
      for (int i = 0; i < h; i++) {
        map[i] = in.next().toCharArray();
        for (int j = 0; j < w; j++) {
          if ("^v<>".indexOf(map[i][j]) >= 0) {
            y = i;
            x = j;
          }
        }
      }
      in.nextInt();
      for (char key : in.next().toCharArray()) {
        char tank = key == 'S' ? map[y][x] : "^v<>".charAt("UDLR".indexOf(key));
        int dy = tank == '^' ? -1 : tank == 'v' ? 1 : 0;
        int dx = tank == '<' ? -1 : tank == '>' ? 1 : 0;
        for (int i = y + dy, j = x + dx; 0 <= i && i < h && 0 <= j && j < w; i += dy, j += dx) {
          if (key != 'S') {
            if (map[i][j] == '.') {
              map[y][x] = '.';
              map[y = i][x = j] = tank;
            }
            break;
          }
          if (map[i][j] == '#') break;
          if (map[i][j] == '*') {
            map[i][j] = '.';
            break;
          }
        }
      }
      System.out.print("#" + t + " ");
      for (char[] row : map) System.out.println(row);
    }
  }
}
