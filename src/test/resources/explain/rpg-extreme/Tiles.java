package study.rpg;

import java.io.*;
import java.util.*;
import java.util.stream.*;

// Objects for everything, fights by arithmetic, in a second thread that closes its streams.
public class Tiles implements Runnable {
  enum Ring { HR, RE, CO, EX, DX, HU, CU }

  record Point(int r, int c) {}

  interface Tile { void enter(); }

  static class GameOver extends RuntimeException {
    GameOver(String message) { super(message); }
  }

  class Enemy implements Tile {
    String name;
    int power, guard, life, reward;

    public void enter() {
      boolean boss = symbols.get(at) == 'M';
      boolean hunter = boss && rings.contains(Ring.HU);
      if (hunter) health = cap;
      int times = rings.containsAll(List.of(Ring.CO, Ring.DX)) ? 3 : rings.contains(Ring.CO) ? 2 : 1;
      int opening = Math.max(1, (base + sword) * times - guard);
      int usual = Math.max(1, base + sword - guard);
      int taken = (Math.max(0, life - opening) + usual - 1) / usual;
      if (hunter) taken = Math.max(0, taken - 1);
      if (hurt(taken * Math.max(1, power - base - shield), name)) return;
      symbols.put(at, '.');
      tiles.remove(at);
      if (rings.contains(Ring.HR)) health = Math.min(cap, health + 3);
      points += reward + (rings.contains(Ring.EX) ? reward / 5 : 0);
      if (points >= goal) {
        points = 0;
        goal += 5;
        base += 2;
        cap += 5;
        health = cap;
      }
      if (boss) throw new GameOver("YOU WIN!");
    }
  }

  final Map<Point, Character> symbols = new HashMap<>();
  final Map<Point, Tile> tiles = new HashMap<>();
  final Set<Ring> rings = EnumSet.noneOf(Ring.class);
  Point at, home;
  int health = 20, cap = 20, base = 2, sword, shield, points, goal = 5, turns;

  public static void main(String... args) {
    new Thread(null, new Tiles(), "game", 1 << 26).start();
  }

  boolean hurt(int amount, String by) {
    health -= amount;
    if (health > 0) return false;
    if (!rings.remove(Ring.RE)) throw new GameOver("YOU HAVE BEEN KILLED BY " + by + "..");
    health = cap;
    at = home;
    return true;
  }

  Tile chest(String kind, String value) {
    return () -> {
      symbols.put(at, '.');
      tiles.remove(at);
      switch (kind) {
        case "W" -> sword = Integer.parseInt(value);
        case "A" -> shield = Integer.parseInt(value);
        default -> { if (rings.size() < 4) rings.add(Ring.valueOf(value)); }
      }
    };
  }

  public void run() {
    try (var in = new BufferedReader(new InputStreamReader(System.in));
        var out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))) {
      play(in.lines().collect(Collectors.toList()), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void play(List<String> lines, PrintWriter out) {
    int rows = Integer.parseInt(lines.get(0).split(" ")[0]), columns = lines.get(1).length();
    for (int r = 1; r <= rows; r++) {
      for (int c = 1; c <= columns; c++) {
        char symbol = lines.get(r).charAt(c - 1);
        Point p = new Point(r, c);
        symbols.put(p, symbol == '@' ? '.' : symbol);
        if (symbol == '@') at = home = p;
        if (symbol == '^') tiles.put(p, () -> hurt(rings.contains(Ring.DX) ? 1 : 5, "SPIKE TRAP"));
      }
    }
    for (String line : lines.subList(rows + 2, lines.size())) {
      String[] f = line.split(" ");
      Point p = new Point(Integer.parseInt(f[0]), Integer.parseInt(f[1]));
      if (f.length == 4) {
        tiles.put(p, chest(f[2], f[3]));
      } else {
        Enemy e = new Enemy();
        e.name = f[2];
        e.power = Integer.parseInt(f[3]);
        e.guard = Integer.parseInt(f[4]);
        e.life = Integer.parseInt(f[5]);
        e.reward = Integer.parseInt(f[6]);
        tiles.put(p, e);
      }
    }
    String message = "Press any key to continue.";
    try {
      for (char key : lines.get(rows + 1).toCharArray()) {
        turns++;
        int i = "ULDR".indexOf(key);
        Point next = new Point(at.r + new int[] {-1, 0, 1, 0}[i], at.c + new int[] {0, -1, 0, 1}[i]);
        if (symbols.getOrDefault(next, '#') != '#') at = next;
        tiles.getOrDefault(at, () -> {}).enter();
      }
    } catch (GameOver over) {
      message = over.getMessage();
    }
    if (health > 0) symbols.put(at, '@');
    for (int r = 1; r <= rows; r++) {
      for (int c = 1; c <= columns; c++) out.print(symbols.get(new Point(r, c)));
      out.println();
    }
    out.println("Passed Turns : " + turns);
    out.println("LV : " + base / 2);
    out.println("HP : " + Math.max(health, 0) + "/" + cap);
    out.println("ATT : " + base + "+" + sword);
    out.println("DEF : " + base + "+" + shield);
    out.println("EXP : " + points + "/" + goal);
    out.println(message);
  }
}
