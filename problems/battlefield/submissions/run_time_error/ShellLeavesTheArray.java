import java.util.Scanner;

// Crashes: nothing stops a shell that meets no wall.
public class ShellLeavesTheArray {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int t = 1, games = in.nextInt(); t <= games; t++) {
      int h = in.nextInt(), w = in.nextInt();
      StringBuilder map = new StringBuilder();
      for (int i = 0; i < h; i++) map.append(in.next()).append('\n');
      int[] steps = {-w - 1, w + 1, -1, 1};
      int tank = 0;
      while ("^v<>".indexOf(map.charAt(tank)) < 0) tank++;
      int facing = "^v<>".indexOf(map.charAt(tank));
      map.setCharAt(tank, '.');
      in.nextInt();
      for (char key : in.next().toCharArray()) {
        if (key == 'S') {
          int shell = tank;
          while (".-".indexOf(map.charAt(shell)) >= 0) shell += steps[facing];
          if (map.charAt(shell) == '*') map.setCharAt(shell, '.');
        } else {
          facing = "UDLR".indexOf(key);
          int next = tank + steps[facing];
          if (next >= 0 && next < map.length() && map.charAt(next) == '.') tank = next;
        }
      }
      map.setCharAt(tank, "^v<>".charAt(facing));
      System.out.print("#" + t + " " + map);
    }
  }
}
