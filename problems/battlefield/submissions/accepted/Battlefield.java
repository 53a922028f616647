import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Battlefield {
  static final String KEYS = "UDLR";
  static final String TANKS = "^v<>";
  static final int[] DOWN = {-1, 1, 0, 0};
  static final int[] RIGHT = {0, 0, -1, 1};

  static char[][] map;
  static int height, width, row, column, facing;

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder out = new StringBuilder();
    int games = Integer.parseInt(in.readLine());
    for (int game = 1; game <= games; game++) {
      readMap(in);
      int count = Integer.parseInt(in.readLine());
      String keys = in.readLine();
      for (int i = 0; i < count; i++) {
        if (keys.charAt(i) == 'S') shoot();
        else drive(KEYS.indexOf(keys.charAt(i)));
      }
      map[row][column] = TANKS.charAt(facing);
      out.append('#').append(game).append(' ');
      for (int r = 0; r < height; r++) out.append(map[r]).append('\n');
    }
    System.out.print(out);
  }

  static void readMap(BufferedReader in) throws IOException {
    StringTokenizer sides = new StringTokenizer(in.readLine());
    height = Integer.parseInt(sides.nextToken());
    width = Integer.parseInt(sides.nextToken());
    map = new char[height][];
    for (int r = 0; r < height; r++) {
      map[r] = in.readLine().toCharArray();
      for (int c = 0; c < width; c++) {
        if (TANKS.indexOf(map[r][c]) >= 0) {
          row = r;
          column = c;
          facing = TANKS.indexOf(map[r][c]);
          map[r][c] = '.';
        }
      }
    }
  }

  static void drive(int direction) {
    facing = direction;
    int r = row + DOWN[direction], c = column + RIGHT[direction];
    if (inside(r, c) && map[r][c] == '.') {
      row = r;
      column = c;
    }
  }

  static void shoot() {
    int r = row + DOWN[facing], c = column + RIGHT[facing];
    while (inside(r, c)) {
      if (map[r][c] == '#') return;
      if (map[r][c] == '*') {
        map[r][c] = '.';
        return;
      }
      r += DOWN[facing];
      c += RIGHT[facing];
    }
  }

  static boolean inside(int r, int c) {
    return r >= 0 && r < height && c >= 0 && c < width;
  }
}
