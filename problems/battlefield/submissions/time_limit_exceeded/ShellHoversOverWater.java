import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

// Never ends: over water, `continue` skips the step that moves the shell on.
public class ShellHoversOverWater {
  static final Map<Character, Integer> STEPS = Map.of('^', -100, 'v', 100, '<', -1, '>', 1);
  static final Map<Character, Character> TANKS = Map.of('U', '^', 'D', 'v', 'L', '<', 'R', '>');

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int t = 1, games = in.nextInt(); t <= games; t++) {
      int h = in.nextInt(), w = in.nextInt(), tank = 0;
      Map<Integer, Character> cells = new HashMap<>();
      for (int i = 0; i < h; i++) {
        String row = in.next();
        for (int j = 0; j < w; j++) {
          cells.put(100 * i + j, row.charAt(j));
          if (STEPS.containsKey(row.charAt(j))) tank = 100 * i + j;
        }
      }
      in.nextInt();
      for (char key : in.next().toCharArray()) {
        char symbol = TANKS.getOrDefault(key, cells.get(tank));
        int next = tank + STEPS.get(symbol);
        if (key != 'S') {
          cells.put(tank, '.');
          if (cells.getOrDefault(next, '#') == '.') tank = next;
          cells.put(tank, symbol);
          continue;
        }
        while (cells.getOrDefault(next, '#') != '#') {
          if (cells.get(next) == '-') continue;
          if (cells.replace(next, '*', '.')) break;
          next += STEPS.get(symbol);
        }
      }
      System.out.print("#" + t + " ");
      for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) System.out.print(cells.get(100 * i + j));
        System.out.println();
      }
    }
  }
}
