import java.io.*;
import java.util.*;

// An enum of headings, a recursive shell, and a writer on the file descriptor.
public class Recursive {
  enum Heading {
    U('^', -1, 0), D('v', 1, 0), L('<', 0, -1), R('>', 0, 1);

    final char look;
    final int dr, dc;

    Heading(char look, int dr, int dc) { this.look = look; this.dr = dr; this.dc = dc; }
  }

  private final List<StringBuilder> rows = new ArrayList<>();
  private Heading heading;
  private int r, c;

  char peek(int i, int j) {
    return i < 0 || j < 0 || i >= rows.size() || j >= rows.get(0).length() ? '#' : rows.get(i).charAt(j);
  }

  void fly(int i, int j) {
    if (peek(i, j) == '*') rows.get(i).setCharAt(j, '.');
    else if (peek(i, j) != '#') fly(i + heading.dr, j + heading.dc);
  }

  String play(BufferedReader in) throws IOException {
    for (int left = Integer.parseInt(in.readLine().split(" ")[0]); left > 0; left--) {
      String line = in.readLine();
      for (Heading h : Heading.values()) {
        if (line.indexOf(h.look) >= 0) { heading = h; r = rows.size(); c = line.indexOf(h.look); }
      }
      rows.add(new StringBuilder(line.replaceAll("[v^<>]", ".")));
    }
    in.readLine();
    for (String key : in.readLine().split("")) {
      if (key.equals("S")) { fly(r, c); continue; }
      heading = Heading.valueOf(key);
      if (peek(r + heading.dr, c + heading.dc) == '.') { r += heading.dr; c += heading.dc; }
    }
    rows.get(r).setCharAt(c, heading.look);
    return String.join("\n", rows);
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    try (Writer out = new OutputStreamWriter(new FileOutputStream(FileDescriptor.out))) {
      int games = Integer.parseInt(in.readLine());
      for (int t = 1; t <= games; t++) out.write("#" + t + " " + new Recursive().play(in) + "\n");
    }
  }
}
