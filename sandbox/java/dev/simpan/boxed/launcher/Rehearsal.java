package dev.simpan.boxed.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Uses the parts of the JDK that solutions use, on made-up input. A JVM that is waiting anyway runs
 * this, so that those classes are loaded and linked before its clock starts.
 */
final class Rehearsal {
  private enum Side {
    LEFT,
    RIGHT
  }

  private record Cell(int row, int column) {}

  private Rehearsal() {}

  static void run() throws IOException {
    try (var out =
        new PrintWriter(
            new BufferedWriter(new OutputStreamWriter(OutputStream.nullOutputStream(), UTF_8)))) {
      out.println(scan());
      List<Integer> numbers = readLines();
      out.println(collect(numbers));
      out.println(stream(numbers));
      out.printf("%d/%d %s %c%n", 1, 2L, "three", '4');
    }
  }

  private static InputStream input() {
    return new ByteArrayInputStream("3 1 2\n4 5\n.#.\n".getBytes(UTF_8));
  }

  private static String scan() {
    try (var in = new Scanner(input(), UTF_8)) {
      return in.nextInt() + in.nextLong() + in.nextLine() + in.next() + in.hasNext();
    }
  }

  private static List<Integer> readLines() throws IOException {
    var in = new BufferedReader(new InputStreamReader(input(), UTF_8));
    var numbers = new ArrayList<Integer>();
    Arrays.stream(in.readLine().trim().split("\\s+"))
        .mapToInt(Integer::parseInt)
        .forEach(numbers::add);
    numbers.add(Integer.parseInt(new StringTokenizer(in.readLine()).nextToken()));
    return numbers;
  }

  private static String collect(List<Integer> numbers) {
    var queue = new PriorityQueue<>(Comparator.comparingInt(Cell::row).thenComparing(Cell::column));
    var counts = new TreeMap<Integer, Integer>();
    for (int number : new ArrayDeque<>(numbers)) {
      queue.add(new Cell(number, -number));
      counts.merge(number, 1, Integer::sum);
    }
    return new HashSet<>(queue).contains(new Cell(1, -1))
        + " "
        + counts
        + EnumSet.allOf(Side.class);
  }

  private static String stream(List<Integer> numbers) {
    int[] evens =
        IntStream.range(0, numbers.size()).map(numbers::get).filter(n -> n % 2 == 0).toArray();
    return Arrays.stream(evens).mapToObj(String::valueOf).collect(Collectors.joining("\n"))
        + numbers.stream().sorted().map(n -> n + 1).collect(Collectors.toList())
        + numbers.stream().anyMatch(n -> n > evens.length);
  }
}
